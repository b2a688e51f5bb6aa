// Showing the shadow at a missing toolkit's path under --mount, and an edited copy in place of a file.
#include "run/preload/library.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// A file that exists may be asked for by any name, and a missing one only as it is written.
static bool is_replaced(const char *path, const char *file, size_t length) {
    size_t name_length = strlen(name_in(path));
    if (!name_length || length < name_length || length >= PATH_MAX ||
        strncmp(file + length - name_length, name_in(path), name_length) != 0)
        return false;
    char whole[length + 1];
    *(char *)mempcpy(whole, file, length) = '\0';
    struct stat asked, replaced;
    if (syscall(SYS_newfstatat, AT_FDCWD, path, &asked, 0) != 0)
        return strcmp(path, whole) == 0;
    return *whole == '/' && syscall(SYS_newfstatat, AT_FDCWD, whole, &replaced, 0) == 0 &&
           asked.st_dev == replaced.st_dev && asked.st_ino == replaced.st_ino;
}

static const char *copy_for(const char *path, char *room) {
    for (const char *from = settings.files, *to; from && (to = strchr(from, '\n'));) {
        size_t from_length = (size_t)(to - from), to_length = strcspn(++to, "\n");
        if (is_replaced(path, from, from_length) && is_there(to, to_length, "", F_OK)) {
            *(char *)mempcpy(room, to, to_length) = '\0';
            return room;
        }
        from = to + to_length + (to[to_length] != '\0');
    }
    return NULL;
}

// The summary can then tell the user of --mount.
static void note_sought(const char *path, char *room) {
    static bool noted;
    if (noted || !settings.sought || settings.lifted || strlen(path) + 1 >= PATH_MAX)
        return;
    noted = true;
    long file = syscall(SYS_openat, AT_FDCWD, settings.sought, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file < 0)
        return;
    syscall(SYS_write, file, room, stpcpy(stpcpy(room, path), "\n") - room);
    syscall(SYS_close, file);
}

static const char *mounted_at(const char *path, char *room) {
    size_t root = path && settings.shadow ? preload_mounted_root(path, settings.project, settings.toolkit) : 0;
    if (!root || !is_there(settings.shadow, strlen(settings.shadow), path + root, F_OK))
        return path;
    if (settings.mounted) {
        stpcpy(stpcpy(room, settings.shadow), path + root);
        return room;
    }
    note_sought(path, room);
    return path;
}

bool may_be_shown_otherwise(const char *path) {
    return path && (settings.files || (*path == '/' && (strstr(path, "/cuda") || strstr(path, "/version.txt") ||
                                                        strstr(path, "/samples"))));
}

const char *shown_at(const char *path, char *room) {
    int before = errno;
    const char *shown = mounted_at(path, room);
    errno = before;
    return shown;
}

static const char *read_at(const char *path, char *room) {
    int before = errno;
    const char *copy = copy_for(path, room);
    errno = before;
    return copy ? copy : shown_at(path, room);
}

// Declares `shown` as what `how` gives for the path, and `moved` as whether that is another.
#define LOOK(how)                                                                                                      \
    char room[may_be_shown_otherwise(path) ? PATH_MAX : 1];                                                            \
    const char *shown = sizeof room > 1 ? how(path, room) : path;                                                      \
    __attribute__((unused)) const bool moved = shown != path

#define SHOW(type, function, parameters, arguments)                                                                    \
    ORIGINAL(function);                                                                                                \
    DEFINE(type, function, parameters) {                                                                               \
        FIND_NEXT(function);                                                                                           \
        LOOK(shown_at);                                                                                                \
        return next arguments;                                                                                         \
    }

// The shadow's files are links to the real ones. They pass for plain files, so that nothing follows them to the real
// toolkit.
#define UNLINKED(flags, flag) (moved ? (flags) & ~(flag) : (flags))

SHOW(int, access, (const char *path, int mode), (shown, mode))
SHOW(int, euidaccess, (const char *path, int mode), (shown, mode))
SHOW(int, faccessat, (int at, const char *path, int mode, int flags), (at, shown, mode, flags))
SHOW(int, chdir, (const char *path), (shown))
SHOW(void *, opendir, (const char *path), (shown))
SHOW(ssize_t, getxattr, (const char *path, const char *name, void *out, size_t size), (shown, name, out, size))
SHOW(ssize_t, lgetxattr, (const char *path, const char *name, void *out, size_t size), (shown, name, out, size))

ORIGINAL(eaccess);
DEFINE(int, eaccess, (const char *path, int mode)) {
    FIND_NEXT(eaccess);
    if (path && mode == X_OK && promise_nvcc(path))
        return 0;
    LOOK(shown_at);
    return next(shown, mode);
}

ORIGINAL(readlink);
DEFINE(ssize_t, readlink, (const char *path, char *out, size_t size)) {
    FIND_NEXT(readlink);
    LOOK(shown_at);
    if (!moved)
        return next(path, out, size);
    errno = EINVAL;
    return -1;
}

// `out` has PATH_MAX bytes, unless it is NULL and the caller wants new memory.
static char *resolved_in_shadow(const char *shown, char *out) {
    return out ? memcpy(out, shown, strlen(shown) + 1) : strdup(shown);
}

ORIGINAL(realpath);
DEFINE(char *, realpath, (const char *path, char *out)) {
    FIND_NEXT(realpath);
    LOOK(shown_at);
    return moved && !is_there(shown, strlen(shown), "/.", F_OK) ? resolved_in_shadow(shown, out) : next(shown, out);
}

DEFINE(char *, __realpath_chk, (const char *path, char *out, size_t size)) {
    if (size < PATH_MAX)
        abort();
    return new_realpath(path, out);
}

ORIGINAL(statx);
DEFINE(int, statx, (int at, const char *path, int flags, unsigned mask, void *status)) {
    FIND_NEXT(statx);
    LOOK(shown_at);
    flags = UNLINKED(flags, AT_SYMLINK_NOFOLLOW);
    return next ? next(at, shown, flags, mask, status) : (int)syscall(SYS_statx, at, shown, flags, mask, status);
}

// Before glibc 2.33 there is no fstatat to find, and after it no __xstat, though programs still call that.
ORIGINAL(fstatat);
DEFINE(int, fstatat, (int at, const char *path, void *status, int flags)) {
    FIND_NEXT(fstatat);
    if (path && is_promised(path))
        path = "/bin/sh"; // Any program's status will do.
    LOOK(shown_at);
    flags = UNLINKED(flags, AT_SYMLINK_NOFOLLOW);
    return next ? next(at, shown, status, flags) : (int)syscall(SYS_newfstatat, at, shown, status, flags);
}

DEFINE(int, fstatat64, (int at, const char *path, void *status, int flags)) {
    return new_fstatat(at, path, status, flags);
}

#define SHOW_STATUS(function, old_function, flags)                                                                     \
    DEFINE(int, function, (const char *path, void *status)) {                                                          \
        return new_fstatat(AT_FDCWD, path, status, flags);                                                             \
    }                                                                                                                  \
    DEFINE(int, old_function, (int version, const char *path, void *status)) {                                         \
        (void)version;                                                                                                 \
        return new_fstatat(AT_FDCWD, path, status, flags);                                                             \
    }

SHOW_STATUS(stat, __xstat, 0)
SHOW_STATUS(stat64, __xstat64, 0)
SHOW_STATUS(lstat, __lxstat, AT_SYMLINK_NOFOLLOW)
SHOW_STATUS(lstat64, __lxstat64, AT_SYMLINK_NOFOLLOW)

#define SHOW_OPEN(type, function, parameters, at, writes, failure, arguments)                                          \
    ORIGINAL(function);                                                                                                \
    DEFINE(type, function, parameters) {                                                                               \
        FIND_NEXT(function);                                                                                           \
        if (writes) {                                                                                                  \
            const char *shown = path;                                                                                  \
            __attribute__((unused)) const bool moved = false;                                                          \
            return is_read_only(at, path) ? (failure) : next arguments;                                                \
        }                                                                                                              \
        LOOK(read_at);                                                                                                 \
        return next arguments;                                                                                         \
    }

#define WRITES (flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC))
#define FLAGS UNLINKED(flags, O_NOFOLLOW)

// On x86-64 and AArch64 the optional mode arrives where one more parameter would.
#define SHOW_OPENS(open, open_2, openat, openat_2, fopen, freopen)                                                     \
    SHOW_OPEN(int, open, (const char *path, int flags, unsigned mode), AT_FDCWD, WRITES, -1, (shown, FLAGS, mode))     \
    SHOW_OPEN(int, open_2, (const char *path, int flags), AT_FDCWD, WRITES, -1, (shown, FLAGS))                        \
    SHOW_OPEN(int, openat, (int at, const char *path, int flags, unsigned mode), at, WRITES, -1,                       \
              (at, shown, FLAGS, mode))                                                                                \
    SHOW_OPEN(int, openat_2, (int at, const char *path, int flags), at, WRITES, -1, (at, shown, FLAGS))                \
    SHOW_OPEN(void *, fopen, (const char *path, const char *mode), AT_FDCWD, strpbrk(mode, "wa+"), NULL,               \
              (shown, mode))                                                                                           \
    SHOW_OPEN(void *, freopen, (const char *path, const char *mode, void *file), AT_FDCWD,                             \
              path &&strpbrk(mode, "wa+"), NULL, (shown, mode, file))

SHOW_OPENS(open, __open_2, openat, __openat_2, fopen, freopen)
SHOW_OPENS(open64, __open64_2, openat64, __openat64_2, fopen64, freopen64)
