#include "os/os.h"

#include "base/memory.h"
#include "os/posix_terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { CANNOT_START = 127, SIGNAL_STATUS = 128, POLL_MS = 50 };

// Signal handlers can reach nothing but globals.
static volatile sig_atomic_t running_child, interruption;

static const int forwarded_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static void forward(int number, siginfo_t *origin, void *context) {
    (void)context;
    interruption = number;
    // The terminal signals the whole group, so the child has that one already.
    if (running_child && origin->si_code != SI_KERNEL)
        kill(running_child, number);
}

static void handle_signals(const struct sigaction *action) {
    for (size_t i = 0; i < COUNT_OF(forwarded_signals); i++) {
        struct sigaction before;
        sigaction(forwarded_signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) // as under nohup
            sigaction(forwarded_signals[i], action, NULL);
    }
}

static char *const *argv_of(const Process *process) {
    TextList argv = {0};
    list_extend(&argv, &process->arguments);
    list_add(&argv, NULL);
    return (char *const *)argv.items;
}

static void execute(const Process *process, char *const *argv) {
    for (size_t i = 0; i < process->environment.count; i++) {
        const char *change = process->environment.items[i], *equals = strchr(change, '=');
        os_set_variable(equals ? text_copy(change, (size_t)(equals - change)) : change, equals ? equals + 1 : NULL);
    }
    execvp(process->program ? process->program : argv[0], argv);
}

void os_exec(const Process *process) {
    fflush(NULL);
    execute(process, argv_of(process));
}

// After vfork this shares the parent's memory, so it allocates nothing unless the process changes the environment.
static _Noreturn void become_child(const Process *process, char *const *argv, const int out[2], const int err[2],
                                   const sigset_t *mask) {
    prctl(PR_SET_PDEATHSIG, process->time_limit_ms ? SIGKILL : SIGTERM);
    handle_signals(&(struct sigaction){.sa_handler = SIG_DFL});
    sigprocmask(SIG_SETMASK, mask, NULL);
    if (process->no_input || process->input)
        dup2(open(process->input ? process->input : "/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    if (out[1] >= 0)
        dup2(out[1], STDOUT_FILENO);
    if (err[1] >= 0)
        dup2(err[1], STDERR_FILENO);
    execute(process, argv);
    const char *parts[] = {"nvcc-shim: cannot run ", process->program ? process->program : argv[0], ": ",
                           strerror(errno), "\n"};
    for (size_t i = 0; i < COUNT_OF(parts) && write(STDERR_FILENO, parts[i], strlen(parts[i])) >= 0; i++) {
    }
    _exit(CANNOT_START);
}

static bool streams_are_joined(void) {
    struct stat out, err;
    return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 && out.st_dev == err.st_dev &&
           out.st_ino == err.st_ino && (!S_ISCHR(out.st_mode) || isatty(STDOUT_FILENO));
}

static bool open_streams(const Process *process, int out[2], int err[2]) {
    struct termios modes;
    bool is_terminal =
        process->as_if_direct && isatty(STDERR_FILENO) && posix_open_terminal(STDERR_FILENO, err, &modes);
    if (!is_terminal && pipe2(err, O_CLOEXEC) != 0)
        return false;
    if (process->as_if_direct && streams_are_joined())
        return (out[1] = fcntl(err[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) >= 0;
    return process->shares_stdout || pipe2(out, O_CLOEXEC) == 0;
}

static pid_t start(const Process *process, struct pollfd streams[2]) {
    int out[2] = {-1, -1}, err[2] = {-1, -1};
    if (process->capture && !open_streams(process, out, err))
        return -1;
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before); // so that none falls between the fork and running_child
    handle_signals(&(struct sigaction){.sa_sigaction = forward, .sa_flags = SA_SIGINFO | SA_RESTART});
    signal(SIGCHLD, SIG_DFL); // a parent that ignores it would make waitpid lose the status
    fflush(NULL);
    char *const *argv = argv_of(process);
    // fork's copy is a fifth of what the shim adds to a call of gcc, and posix_spawn cannot tie the child's life to
    // ours.
    pid_t child = process->environment.count ? fork() : vfork(); // NOLINT(*vfork,*Vfork)
    if (child == 0)
        become_child(process, argv, out, err, &before); // NOLINT(*Vfork)
    running_child = child > 0 ? child : 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (out[1] >= 0)
        close(out[1]);
    if (err[1] >= 0)
        close(err[1]);
    streams[0] = (struct pollfd){.fd = out[0], .events = POLLIN};
    streams[1] = (struct pollfd){.fd = err[0], .events = POLLIN};
    return child;
}

// Reads what arrives within the time; false if nothing did.
static bool collect(struct pollfd streams[2], Outcome *outcome, int wait_ms) {
    enum { CHUNK = 65536 };
    if (poll(streams, 2, wait_ms) <= 0)
        return false;
    for (int i = 0; i < 2; i++) {
        if (!streams[i].revents)
            continue;
        Buffer *into = i ? &outcome->err : &outcome->out;
        ssize_t got = read(streams[i].fd, buffer_reserve(into, CHUNK), CHUNK);
        buffer_advance(into, got > 0 ? (size_t)got : 0);
        if (got <= 0) {
            close(streams[i].fd);
            streams[i].fd = -1;
        }
    }
    return true;
}

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// 0 if the process has gone. Its status reads "pid (name) state parent ...".
static pid_t parent_of(const char *process) {
    enum { STATUS_BYTES = 512 };
    Buffer status = {0};
    os_read_file(text_format("/proc/%s/stat", process), STATUS_BYTES, &status);
    const char *end = strrchr(buffer_text(&status), ')');
    pid_t parent = end && strlen(end) > strlen(") S ") ? text_number(end + strlen(") S "), NULL) : 0;
    buffer_free(&status);
    return parent;
}

// Only the last descendants are ended, so that each driver above them removes its temporary files and fails in order.
static void end_helpers(pid_t driver) {
    TextList processes = os_list_folder("/proc");
    pid_t *parents = memory_zeroed(processes.count + 1, sizeof *parents), last = driver;
    for (size_t i = 0; i < processes.count; i++)
        parents[i] = text_number(processes.items[i], NULL) ? parent_of(processes.items[i]) : 0;
    for (size_t i = 0, steps = 0; i < processes.count && steps < processes.count; i++) {
        if (parents[i] == last) {
            last = text_number(processes.items[i], NULL);
            i = (size_t)-1;
            steps++;
        }
    }
    if (last != driver)
        kill(last, SIGKILL);
}

static bool has_said_enough(const Process *process, const Outcome *outcome, size_t *read) {
    const char *start = buffer_text(&outcome->err) + *read, *end = strrchr(start, '\n');
    if (!process->stop_at || outcome->stopped || !end)
        return false;
    *read += (size_t)(end - start);
    TextList lines = text_split(strstr(start, "#error") ? text_copy(start, (size_t)(end - start)) : NULL, "\n");
    for (size_t i = 0; i < lines.count; i++)
        if (strstr(lines.items[i], "#error") && text_line_holding(lines.items[i], process->stop_at))
            return true;
    return false;
}

// Ends when the child does, not its pipes: a daemon that it started may hold those open.
static int await(pid_t child, const Process *process, struct pollfd streams[2], Outcome *outcome) {
    const int time_limit_ms = process->time_limit_ms;
    size_t read = 0;
    int64_t deadline = now_ms() + time_limit_ms;
    for (int status = 0;;) {
        bool reading = streams[0].fd >= 0 || streams[1].fd >= 0;
        if (waitpid(child, &status, reading || time_limit_ms ? WNOHANG : 0) != 0) {
            while (collect(streams, outcome, 0)) {
            }
            return status;
        }
        if (time_limit_ms && now_ms() > deadline) {
            kill(child, SIGKILL); // not waited for: one stuck in the driver never ends
            outcome->timed_out = true;
            return SIGKILL;
        }
        collect(streams, outcome, reading ? POLL_MS : 1);
        if (has_said_enough(process, outcome, &read)) {
            outcome->stopped = true;
            end_helpers(child);
        }
    }
}

Outcome os_run(const Process *process) {
    Outcome outcome = {.status = CANNOT_START};
    struct pollfd streams[2];
    pid_t child = interruption ? -1 : start(process, streams);
    if (child < 0)
        return outcome;
    int status = await(child, process, streams, &outcome);
    running_child = 0;
    for (int i = 0; i < 2; i++)
        if (streams[i].fd >= 0)
            close(streams[i].fd);
    outcome.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    outcome.status = outcome.signal ? SIGNAL_STATUS + outcome.signal : WEXITSTATUS(status);
    return outcome;
}

bool os_interrupted(void) {
    return interruption != 0;
}

_Noreturn void os_exit_like(const Outcome *outcome) {
    int number = interruption && outcome->status ? interruption : outcome->signal;
    fflush(NULL);
    if (number) {
        signal(number, SIG_DFL);
        raise(number);
    }
    exit(outcome->status);
}
