// Where toolkits are installed. The preloaded library shares this file, so it asks the kernel itself.
#include "os/preload.h"

#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static const char *start_of(const char *path, size_t length, char *room) {
    memcpy(room, path, length);
    room[length] = '\0';
    return length ? room : "/";
}

static bool allows(const char *path, size_t length, int mode) {
    char room[length + 1];
    return syscall(SYS_faccessat, AT_FDCWD, start_of(path, length, room), mode) == 0;
}

static bool starts_with_part(const char *path, const char *part) {
    size_t length = strlen(part);
    return strncmp(path, part, length) == 0 && (!path[length] || path[length] == '/');
}

static bool is_folder(const char *path, size_t length, const char *folder) {
    return strlen(folder) == length && strncmp(path, folder, length) == 0;
}

static bool holds_software(const char *path, size_t length) {
    return is_folder(path, length, "/usr/local") || is_folder(path, length, "/opt") ||
           is_folder(path, length, "/usr") || is_folder(path, length, "/usr/lib") ||
           is_folder(path, length, "/opt/nvidia");
}

static bool is_part_of_toolkit(const char *rest) {
    static const char parts[][16] = {"/bin",    "/include", "/lib",     "/lib64",       "/nvvm",
                                     "/extras", "/targets", "/samples", "/version.txt", "/version.json"};
    rest += *rest ? strspn(rest + 1, "/") : 0;
    bool fits = !*rest || !rest[1] || strcmp(rest, "/.") == 0;
    for (size_t i = 0; !fits && i < sizeof parts / sizeof *parts; i++)
        fits = starts_with_part(rest, parts[i]);
    return fits;
}

// The length of the version that follows the word in cuda-8.0, cuda8 or cuda/8.0.
static size_t version_length(const char *rest) {
    size_t gap = *rest && strchr("-_/", *rest), digits = strspn(rest + gap, "0123456789.");
    return digits && rest[gap] != '.' ? gap + digits : 0;
}

// A build may make a folder of any name wherever it can write. So outside the usual places, only a path that the user
// cannot create counts, or one that follows the layout of another machine.
static bool is_foreign(const char *path, size_t parent, size_t root, bool has_version) {
    size_t existing = root;
    while (existing && !allows(path, existing, F_OK))
        while (path[--existing] != '/') {
        }
    // Without a version, it may as well be a package or a folder of headers that some search has tried.
    if (!has_version && existing == parent)
        return false;
    return !allows(path, existing, W_OK) || is_folder(path, existing, "/home") ||
           (has_version && (!existing || holds_software(path, existing)));
}

MissingToolkit preload_missing_toolkit(const char *path, const char *project) {
    static const char word[] = "/cuda";
    for (const char *at = path; *path == '/' && (at = strstr(at, word)); at++) {
        size_t parent = (size_t)(at - path), version = version_length(at + strlen(word));
        size_t root = parent + strlen(word) + version;
        if (root >= PATH_MAX || !strchr("/", path[root]) || !is_part_of_toolkit(path + root) ||
            allows(path, root, F_OK))
            continue;
        if (project && strcmp(project, "/") != 0 && starts_with_part(path, project))
            break;
        bool is_usual = holds_software(path, parent);
        if (is_usual || is_foreign(path, parent, root, version > 0))
            return (MissingToolkit){root, is_usual};
    }
    return (MissingToolkit){0};
}

static bool is_same_folder(const char *path, size_t length, const char *other) {
    char room[length + 1];
    struct stat first, second;
    return syscall(SYS_newfstatat, AT_FDCWD, start_of(path, length, room), &first, 0) == 0 &&
           syscall(SYS_newfstatat, AT_FDCWD, other, &second, 0) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

size_t preload_mounted_root(const char *path, const char *project, const char *toolkit) {
    size_t root = preload_missing_toolkit(path, project).length;
    if (root || *path != '/' || !toolkit || strlen(path) >= PATH_MAX)
        return root;
    const char *part = strstr(path, "/version.txt") ? strstr(path, "/version.txt") : strstr(path, "/samples");
    root = part ? (size_t)(part - path) : 0;
    return root && is_same_folder(path, root, toolkit) && !allows(path, strlen(path), F_OK) ? root : 0;
}
