// Keeping what --mount shows read-only. A name is never redirected for writing, but cd or a folder's descriptor leads
// into the shadow, whose files are links to the real toolkit's.
#include "run/preload/library.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/types.h>
#include <unistd.h>

// The folder itself does not count, so that the shim can still put a fresh shadow in its place.
static bool is_inside(const char *path, const char *folder) {
    return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

static bool is_shown(const char *path) {
    return is_inside(path, settings.mounted) || is_inside(path, settings.shadow) ||
           preload_missing_toolkit(path, settings.project).length;
}

__attribute__((noinline)) static bool leads_to_shown(int at, const char *path) {
    char link[sizeof "/proc/self/fd/-2147483648"], whole[PATH_MAX];
    snprintf(link, sizeof link, at == AT_FDCWD ? "/proc/self/cwd" : "/proc/self/fd/%d", at);
    long length = syscall(SYS_readlinkat, AT_FDCWD, link, whole, sizeof whole - 2);
    if (length <= 0)
        return false;
    length -= whole[length - 1] == '/';
    snprintf(whole + length, sizeof whole - (size_t)length, "/%s", path);
    return is_shown(whole);
}

bool is_read_only(int at, const char *path) {
    if (!settings.mounted || !settings.shadow)
        return false;
    int before = errno;
    bool shown = path && *path == '/' ? is_shown(path) : leads_to_shown(at, path ? path : "");
    errno = shown ? EROFS : before;
    return shown;
}

#define REFUSE_AS(type, failure, function, parameters, arguments, refused)                                             \
    ORIGINAL(function);                                                                                                \
    DEFINE(type, function, parameters) {                                                                               \
        FIND_NEXT(function);                                                                                           \
        if (!next)                                                                                                     \
            errno = ENOSYS;                                                                                            \
        return !next || (refused) ? (failure) : next arguments;                                                        \
    }

#define REFUSE(function, parameters, arguments, refused) REFUSE_AS(int, -1, function, parameters, arguments, refused)
#define NAMED is_read_only(AT_FDCWD, path)
#define NAMED_AT is_read_only(at, path)
#define OPENED is_read_only(file, NULL)

typedef const char *Name;

REFUSE(unlink, (Name path), (path), NAMED)
REFUSE(unlinkat, (int at, Name path, int flags), (at, path, flags), NAMED_AT)
REFUSE(remove, (Name path), (path), NAMED)
REFUSE(rmdir, (Name path), (path), NAMED)
REFUSE(rename, (Name path, Name to), (path, to), NAMED || is_read_only(AT_FDCWD, to))
REFUSE(renameat, (int at, Name path, int to_at, Name to), (at, path, to_at, to), NAMED_AT || is_read_only(to_at, to))
REFUSE(renameat2, (int at, Name path, int to_at, Name to, unsigned flags), (at, path, to_at, to, flags),
       NAMED_AT || is_read_only(to_at, to))
REFUSE(link, (Name path, Name to), (path, to), NAMED || is_read_only(AT_FDCWD, to))
REFUSE(linkat, (int at, Name path, int to_at, Name to, int flags), (at, path, to_at, to, flags),
       NAMED_AT || is_read_only(to_at, to))
REFUSE(symlink, (Name target, Name path), (target, path), NAMED)
REFUSE(symlinkat, (Name target, int at, Name path), (target, at, path), NAMED_AT)
REFUSE(mkdir, (Name path, mode_t mode), (path, mode), NAMED)
REFUSE(mkdirat, (int at, Name path, mode_t mode), (at, path, mode), NAMED_AT)
REFUSE(mkfifo, (Name path, mode_t mode), (path, mode), NAMED)
REFUSE(mkfifoat, (int at, Name path, mode_t mode), (at, path, mode), NAMED_AT)
REFUSE(mknod, (Name path, mode_t mode, dev_t device), (path, mode, device), NAMED)
REFUSE(mknodat, (int at, Name path, mode_t mode, dev_t device), (at, path, mode, device), NAMED_AT)
REFUSE(creat, (Name path, mode_t mode), (path, mode), NAMED)
REFUSE(creat64, (Name path, mode_t mode), (path, mode), NAMED)
REFUSE(mkstemp, (char *path), (path), NAMED)
REFUSE(mkstemp64, (char *path), (path), NAMED)
REFUSE(mkostemp, (char *path, int flags), (path, flags), NAMED)
REFUSE(mkostemp64, (char *path, int flags), (path, flags), NAMED)
REFUSE(mkstemps, (char *path, int suffix), (path, suffix), NAMED)
REFUSE(mkstemps64, (char *path, int suffix), (path, suffix), NAMED)
REFUSE_AS(char *, NULL, mkdtemp, (char *path), (path), NAMED)
REFUSE(truncate, (Name path, off_t size), (path, size), NAMED)
REFUSE(truncate64, (Name path, off_t size), (path, size), NAMED)
REFUSE(chmod, (Name path, mode_t mode), (path, mode), NAMED)
REFUSE(fchmod, (int file, mode_t mode), (file, mode), OPENED)
REFUSE(fchmodat, (int at, Name path, mode_t mode, int flags), (at, path, mode, flags), NAMED_AT)
REFUSE(chown, (Name path, uid_t user, gid_t group), (path, user, group), NAMED)
REFUSE(lchown, (Name path, uid_t user, gid_t group), (path, user, group), NAMED)
REFUSE(fchown, (int file, uid_t user, gid_t group), (file, user, group), OPENED)
REFUSE(fchownat, (int at, Name path, uid_t user, gid_t group, int flags), (at, path, user, group, flags), NAMED_AT)
REFUSE(utime, (Name path, const void *times), (path, times), NAMED)
REFUSE(utimes, (Name path, const void *times), (path, times), NAMED)
REFUSE(lutimes, (Name path, const void *times), (path, times), NAMED)
REFUSE(futimesat, (int at, Name path, const void *times), (at, path, times), NAMED_AT)
REFUSE(futimens, (int file, const void *times), (file, times), OPENED)
REFUSE(utimensat, (int at, Name path, const void *times, int flags), (at, path, times, flags), NAMED_AT)
REFUSE(setxattr, (Name path, Name name, const void *value, size_t size, int flags), (path, name, value, size, flags),
       NAMED)
REFUSE(removexattr, (Name path, Name name), (path, name), NAMED)
