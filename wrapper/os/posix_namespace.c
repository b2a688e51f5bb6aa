#include "os/builds.h"

#include "os/os.h"

#include <fcntl.h>
#include <sched.h>
#include <string.h>
#include <sys/mount.h>
#include <unistd.h>

static bool write_text(const char *path, const char *text) {
    return os_write_file_in_place(path, text, strlen(text));
}

// The build keeps its user and group, where `unshare -r` would make it root.
static bool enter_user_namespace(void) {
    uid_t user = geteuid();
    gid_t group = getegid();
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && write_text("/proc/self/setgroups", "deny") &&
           write_text("/proc/self/uid_map", text_format("%u %u 1", user, user)) &&
           write_text("/proc/self/gid_map", text_format("%u %u 1", group, group));
}

bool os_cover_file(const char *source, const char *target) {
    static bool is_private;
    if (!is_private)
        is_private = (unshare(CLONE_NEWNS) == 0 || enter_user_namespace()) &&
                     mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) == 0;
    return is_private && mount(source, target, NULL, MS_BIND, NULL) == 0;
}

void os_uncover_file(const char *target) {
    umount2(target, MNT_DETACH);
}

const char *os_parent_name(void) {
    char name[32];
    int file = open(text_format("/proc/%d/comm", getppid()), O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, name, sizeof name);
    if (file >= 0)
        close(file);
    return size > 0 ? text_copy(name, (size_t)size - 1) : "";
}
