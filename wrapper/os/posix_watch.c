// A relay process stands between the build and each pipe or terminal. It is a process so that it can outlive this
// one: a server that the build started may go on printing.
#include "os/builds.h"

#include "os/os.h"
#include "os/posix_terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

enum { KEPT_BYTES = 4 << 20, CHUNK = 65536, MOST_CHUNKS_IN_FLIGHT = 64, STREAMS = 2, FIRST_SPARE_FILE = 3 };
enum { KEY_WAIT_MS = 20 };

typedef struct {
    int original; // a copy of the stream as it was; 0 if it is not watched
    int relay;    // a socket to its relay; 0 if it has none
    bool is_file; // a regular file needs no relay, since it can be read back from `start`
    off_t start;
} Watch;

static Watch watches[STREAMS];

static bool write_all(int file, const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EAGAIN)
            return false;
        if (written < 0) {
            poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
            continue;
        }
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

// A window may be resized, and a menu such as ccmake's sets the keyboard's modes through its output.
static void match_terminals(int inner, int outer, struct termios *last) {
    struct winsize size;
    struct termios asked, real;
    if (ioctl(outer, TIOCGWINSZ, &size) == 0)
        ioctl(inner, TIOCSWINSZ, &size);
    if (tcgetattr(inner, &asked) != 0 || asked.c_lflag == last->c_lflag || tcgetattr(outer, &real) != 0)
        return;
    *last = asked;
    asked.c_oflag = real.c_oflag;
    tcsetattr(outer, TCSANOW, &asked);
}

// False when nothing is left, or nobody reads on.
static bool pass_on(int from, int to, Buffer *kept) {
    if (kept->size > KEPT_BYTES) {
        memmove(kept->data, kept->data + kept->size - KEPT_BYTES / 2, KEPT_BYTES / 2);
        kept->size = KEPT_BYTES / 2;
    }
    char *chunk = buffer_reserve(kept, CHUNK);
    ssize_t size = read(from, chunk, CHUNK);
    buffer_advance(kept, size > 0 ? (size_t)size : 0);
    return size > 0 && write_all(to, chunk, (size_t)size);
}

// A pager reads its keys from the terminal that it writes to, and first turns off line editing there. A menu does that
// too, but reads the standard input; so keys are passed on only if nobody else has taken them within a moment.
static void pass_keys(int inner, int outer) {
    char keys[64];
    struct pollfd waiting = {.fd = outer, .events = POLLIN};
    pid_t owner = tcgetpgrp(outer);
    if (poll(&waiting, 1, 0) <= 0 || poll(NULL, 0, KEY_WAIT_MS) != 0 || poll(&waiting, 1, 0) <= 0 ||
        (owner > 0 && owner != getpgrp()))
        return;
    ssize_t size = read(outer, keys, sizeof keys);
    write_all(inner, keys, size > 0 ? (size_t)size : 0);
}

static _Noreturn void relay(int from, int to, int control, struct termios modes) {
    const int ignored[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE, 0};
    for (const int *number = ignored; *number; number++)
        signal(*number, SIG_IGN);
    Buffer kept = {0};
    bool is_terminal = isatty(to);
    struct pollfd waits[2] = {{.fd = from, .events = POLLIN}, {.fd = control, .events = POLLIN}};
    while (waits[0].fd >= 0 || waits[1].fd >= 0) {
        bool takes_keys = is_terminal && waits[0].fd >= 0 && waits[1].fd >= 0 && !(modes.c_lflag & ICANON);
        if (poll(waits, 2, takes_keys ? KEY_WAIT_MS : -1) == 0)
            pass_keys(from, to);
        if (is_terminal)
            match_terminals(from, to, &modes);
        if (waits[0].revents && !pass_on(from, to, &kept)) {
            close(from);
            waits[0].fd = -1;
        }
        if (!waits[1].revents)
            continue;
        for (int i = 0; i < MOST_CHUNKS_IN_FLIGHT && poll(waits, 1, 0) > 0 && pass_on(from, to, &kept); i++) {
        }
        write_all(control, kept.data, kept.size);
        close(control);
        waits[1].fd = -1;
    }
    _exit(0);
}

bool posix_open_terminal(int outer, int ends[2], struct termios *modes) {
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (ends[0] < 0 || unlockpt(ends[0]) != 0 || tcgetattr(outer, modes) != 0)
        return false;
    ends[1] = open(ptsname(ends[0]), O_RDWR | O_NOCTTY | O_CLOEXEC);
    modes->c_oflag &= ~(tcflag_t)OPOST; // the real terminal does that
    if (ends[1] < 0 || tcsetattr(ends[1], TCSANOW, modes) != 0)
        return false;
    match_terminals(ends[0], outer, modes);
    return true;
}

static void start_relay(Watch *watch, int stream) {
    int ends[2], control[2];
    struct termios modes = {0};
    if (!(isatty(stream) ? posix_open_terminal(stream, ends, &modes) : pipe2(ends, O_CLOEXEC) == 0) ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, control) != 0)
        return;
    pid_t child = fork();
    if (child == 0) {
        close(ends[1]);
        close(control[0]);
        close(STDIN_FILENO);
        close(stream == STDOUT_FILENO ? STDERR_FILENO : STDOUT_FILENO);
        if (watches[0].relay) {
            close(watches[0].relay);
            close(watches[0].original);
        }
        relay(ends[0], stream, control[1], modes);
    }
    if (child > 0) {
        *watch = (Watch){.original = fcntl(stream, F_DUPFD_CLOEXEC, FIRST_SPARE_FILE), .relay = control[0]};
        dup2(ends[1], stream);
    }
    close(ends[0]);
    close(ends[1]);
    close(control[1]);
}

void os_watch_output(void) {
    struct stat status[STREAMS];
    if (fstat(STDOUT_FILENO, &status[0]) != 0 || fstat(STDERR_FILENO, &status[1]) != 0)
        return;
    bool joined = status[0].st_dev == status[1].st_dev && status[0].st_ino == status[1].st_ino;
    for (int i = 0; i < (joined ? 1 : STREAMS); i++) {
        if (S_ISREG(status[i].st_mode))
            watches[i] = (Watch){.is_file = true, .start = status[i].st_size};
        else if (!S_ISCHR(status[i].st_mode) || isatty(STDOUT_FILENO + i))
            start_relay(&watches[i], STDOUT_FILENO + i);
    }
    if (joined && watches[0].relay) {
        watches[1].original = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, FIRST_SPARE_FILE);
        dup2(STDOUT_FILENO, STDERR_FILENO);
    }
}

static void read_rest(int file, Buffer *into) {
    size_t limit = into->size + KEPT_BYTES + CHUNK;
    for (ssize_t size; into->size < limit && (size = read(file, buffer_reserve(into, CHUNK), CHUNK)) > 0;)
        buffer_advance(into, (size_t)size);
    close(file);
}

static void read_back(int stream, off_t start, Buffer *into) {
    int file = open(text_format("/proc/self/fd/%d", stream), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return;
    off_t latest = lseek(file, 0, SEEK_END) - KEPT_BYTES;
    lseek(file, latest > start ? latest : start, SEEK_SET);
    read_rest(file, into);
}

const char *os_stop_watching(void) {
    Buffer output = {0};
    for (int i = 0; i < STREAMS; i++) {
        if (watches[i].original > 0)
            dup2(watches[i].original, STDOUT_FILENO + i);
        if (watches[i].is_file)
            read_back(STDOUT_FILENO + i, watches[i].start, &output);
        if (watches[i].relay && shutdown(watches[i].relay, SHUT_WR) == 0)
            read_rest(watches[i].relay, &output);
        if (watches[i].original > 0)
            close(watches[i].original);
        watches[i] = (Watch){0};
        buffer_add_char(&output, '\n');
    }
    for (size_t i = 0; i < output.size; i++)
        if (!output.data[i])
            output.data[i] = ' ';
    return output.data;
}

bool os_reads_terminal(void) {
    return isatty(STDIN_FILENO);
}
