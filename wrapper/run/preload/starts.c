// Catching each start of nvcc, a host compiler, cmake or an outermost make.
#include "run/preload/library.h"

#include "base/program.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

ORIGINAL(execve);
ORIGINAL(execvpe);
ORIGINAL(posix_spawn);
ORIGINAL(posix_spawnp);

typedef struct {
    Original *original;
    const char *path;
    char *const *arguments;
    pid_t *child; // this and the next two are posix_spawn's
    const void *actions, *attributes;
} Start;

static bool spawns(const Start *start) {
    return start->original == &original_posix_spawn || start->original == &original_posix_spawnp;
}

static bool searches(const Start *start) {
    return (start->original == &original_execvpe || start->original == &original_posix_spawnp) &&
           !strchr(start->path, '/');
}

static int call_original(const Start *start, const char *path, char *const *arguments, char *const *environment) {
    union {
        void *address;
        int (*exec)(const char *, char *const *, char *const *);
        int (*spawn)(pid_t *, const char *, const void *, const void *, char *const *, char *const *);
    } next = {original_address(start->original)};
    return spawns(start) ? next.spawn(start->child, path, start->actions, start->attributes, arguments, environment)
                         : next.exec(path, arguments, environment);
}

static bool is_program(const char *path) {
    struct stat status = {0};
    return syscall(SYS_newfstatat, AT_FDCWD, path, &status, 0) == 0 && S_ISREG(status.st_mode) &&
           is_there(path, strlen(path), "", X_OK);
}

// NULL if there is none. `room` has PATH_MAX bytes.
static const char *find_on_path(const char *name, const char *folders, char *room) {
    for (const char *folder = folders ? folders : "/bin:/usr/bin";; folder++) {
        const char *end = strchrnul(folder, ':');
        size_t length = (size_t)(end - folder);
        if (length + strlen(name) + sizeof "./" <= PATH_MAX) {
            stpcpy(stpcpy(length ? mempcpy(room, folder, length) : stpcpy(room, "."), "/"), name);
            if (is_program(room))
                return room;
        }
        folder = end;
        if (!*folder)
            return NULL;
    }
}

static bool has_beside(const char *path, const char *name) {
    return is_there(path, (size_t)(name_in(path) - path), name, F_OK);
}

static bool is_missing_nvcc(const char *path) {
    static const char ending[] = "/bin/nvcc";
    size_t length = strlen(path);
    return *path == '/' && length >= strlen(ending) && strcmp(path + length - strlen(ending), ending) == 0 &&
           !is_there(path, length, "", F_OK);
}

// A script of that name runs as it is, and the nvcc that it starts is caught. A shadow's nvcc is the shim already.
static bool is_real_nvcc(const char *path) {
    return has_beside(path, "nvcc.profile") && !has_beside(path, "../.nvcc-shim-shadow");
}

// A project may have a program of its own that is called cc.
static bool is_real_host_compiler(const char *path) {
    const char *name = name_in(path);
    return (strcmp(name, "cc") != 0 && strcmp(name, "c++") != 0) || has_beside(path, "gcc") ||
           has_beside(path, "clang");
}

// A tree runs cmake for each small step of its build, and the shim has nothing to do for those.
static bool may_configure(char *const *arguments) {
    return arguments[1] && strcmp(arguments[1], "-E") != 0 && strcmp(arguments[1], "-P") != 0;
}

static bool is_for_shim(ProgramKind kind, const char *path, char *const *arguments) {
    // Shells and Python try each folder of PATH under the bare name, and must go on to the next.
    if (kind == PROGRAM_NVCC && is_missing_nvcc(path))
        return strchr(arguments[0], '/') != NULL;
    if (!is_program(path))
        return false;
    return kind == PROGRAM_NVCC            ? is_real_nvcc(path)
           : kind == PROGRAM_HOST_COMPILER ? is_real_host_compiler(path)
                                           : kind == PROGRAM_MAKE || may_configure(arguments);
}

// make looks for a program before it starts one. This answer, and the next, are all that it is told of a missing one.
static char promised[PATH_MAX];

bool promise_nvcc(const char *path) {
    if (!settings.is_make || !settings.shadow || settings.lifted || strlen(path) >= PATH_MAX || !is_missing_nvcc(path))
        return false;
    stpcpy(promised, path);
    return true;
}

bool is_promised(const char *path) {
    bool same = settings.is_make && *promised && strcmp(path, promised) == 0;
    if (settings.is_make)
        *promised = '\0';
    return same;
}

static size_t count_of(char *const *words) {
    size_t count = 0;
    while (words[count])
        count++;
    return count;
}

// Gives what the original gives. A shim that has gone must not stop the build, so the caller then goes on without it.
static int start_shim(const Start *start, const char *path, Environment *environment) {
    const char *shadow = value_in(environment->items, PRELOAD_SHADOW_VARIABLE);
    size_t count = count_of(start->arguments);
    char shim[strlen(shadow) + sizeof "/bin/nvcc"], *arguments[count + 4];
    stpcpy(stpcpy(shim, shadow), "/bin/nvcc");
    arguments[0] = shim;
    arguments[1] = PRELOAD_CAUGHT_ARGUMENT;
    arguments[2] = (char *)path;
    memcpy(arguments + 3, start->arguments, (count + 1) * sizeof *arguments);
    environment_add(environment, PRELOAD_LIFTED_VARIABLE "=1");
    int result = call_original(start, shim, arguments, environment->items);
    environment->items[--environment->count] = NULL;
    return result;
}

static int start_as_given(const Start *start, const char *path, Environment *environment) {
    char room[may_be_shown_otherwise(path) ? PATH_MAX : 1];
    environment_settle_supplied(environment, program_kind(name_in(path)) == PROGRAM_MAKE);
    return call_original(start, sizeof room > 1 ? shown_at(path, room) : path, start->arguments, environment->items);
}

static int start_tool(const Start *start, ProgramKind kind, Environment *environment) {
    bool make_searched =
        settings.is_make && kind == PROGRAM_NVCC && !strchr(start->arguments[0], '/') && is_missing_nvcc(start->path);
    char room[make_searched || searches(start) ? PATH_MAX : 1];
    // A promise has cut make's own search of PATH short.
    const char *path = make_searched     ? find_on_path("nvcc", value_in(environment->items, "PATH"), room)
                       : searches(start) ? find_on_path(start->path, getenv("PATH"), room)
                                         : start->path;
    if (path && is_for_shim(kind, path, start->arguments) && start_shim(start, path, environment) == 0)
        return 0;
    return start_as_given(start, path && make_searched ? path : start->path, environment);
}

static int start_program(const Start *start, char *const *given) {
    if (!settings.shadow || !start->path || !start->arguments || !start->arguments[0])
        return call_original(start, start->path, start->arguments, given);
    char *entries[environment_entries(given)], text[environment_bytes(given)];
    Environment environment = {entries, 0};
    environment_complete(&environment, given, text);
    ProgramKind kind = program_kind(name_in(start->path));
    bool is_inner_make = kind == PROGRAM_MAKE && (settings.is_make || value_in(entries, "MAKELEVEL"));
    if (kind == PROGRAM_OTHER || is_inner_make || settings.lifted || value_in(entries, PRELOAD_LIFTED_VARIABLE))
        return start_as_given(start, start->path, &environment);
    return start_tool(start, kind, &environment);
}

static bool is_own_file(const char *path) {
    struct stat named, own;
    return syscall(SYS_newfstatat, AT_FDCWD, path, &named, 0) == 0 &&
           syscall(SYS_newfstatat, AT_FDCWD, "/proc/self/exe", &own, 0) == 0 && named.st_dev == own.st_dev &&
           named.st_ino == own.st_ino;
}

// A static shell, Bear or a cache's server starts programs without this library, but passes its variables on. Under a
// script's name runs its interpreter, with other arguments.
void catch_own_start(const char *path, char **arguments) {
    ProgramKind kind = program_kind(name_in(path));
    if ((kind != PROGRAM_NVCC && kind != PROGRAM_HOST_COMPILER) || !is_for_shim(kind, path, arguments) ||
        !is_own_file(path))
        return;
    char *entries[environment_entries(environ)], text[environment_bytes(environ)];
    Environment environment = {entries, 0};
    environment_complete(&environment, environ, text);
    start_shim(&(Start){&original_execve, path, .arguments = arguments}, path, &environment);
}

DEFINE(int, execve, (const char *path, char *const *arguments, char *const *environment)) {
    return start_program(&(Start){&original_execve, path, .arguments = arguments}, environment);
}

DEFINE(int, execvpe, (const char *path, char *const *arguments, char *const *environment)) {
    return start_program(&(Start){&original_execvpe, path, .arguments = arguments}, environment);
}

DEFINE(int, execv, (const char *path, char *const *arguments)) {
    return start_program(&(Start){&original_execve, path, .arguments = arguments}, environ);
}

DEFINE(int, execvp, (const char *path, char *const *arguments)) {
    return start_program(&(Start){&original_execvpe, path, .arguments = arguments}, environ);
}

// In execle, the environment follows the NULL that ends the arguments.
static int start_listed(Original *original, const char *path, const char *first, va_list rest, bool has_environment) {
    va_list counting;
    va_copy(counting, rest);
    size_t count = 1;
    for (const char *word = first; word; word = va_arg(counting, const char *))
        count++;
    va_end(counting);
    char *arguments[count];
    for (size_t i = 0; i < count; i++)
        arguments[i] = i ? va_arg(rest, char *) : (char *)first;
    return start_program(&(Start){original, path, .arguments = arguments},
                         has_environment ? va_arg(rest, char *const *) : environ);
}

#define DEFINE_LISTED(function, original, has_environment)                                                             \
    DEFINE(int, function, (const char *path, const char *first, ...)) {                                                \
        va_list rest;                                                                                                  \
        va_start(rest, first);                                                                                         \
        int result = start_listed(&original_##original, path, first, rest, has_environment);                           \
        va_end(rest);                                                                                                  \
        return result;                                                                                                 \
    }

DEFINE_LISTED(execl, execve, false)
DEFINE_LISTED(execle, execve, true)
DEFINE_LISTED(execlp, execvpe, false)

#define DEFINE_SPAWN(function)                                                                                         \
    DEFINE(int, function,                                                                                              \
           (pid_t * child, const char *path, const void *actions, const void *attributes, char *const *arguments,      \
            char *const *environment)) {                                                                               \
        return start_program(&(Start){&original_##function, path, arguments, child, actions, attributes},              \
                             environment);                                                                             \
    }

DEFINE_SPAWN(posix_spawn)
DEFINE_SPAWN(posix_spawnp)
