#include "os/builds.h"

#include "base/path.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

bool os_can_run_in(const char *folder) {
    struct statvfs status;
    return statvfs(folder, &status) != 0 || !(status.f_flag & ST_NOEXEC);
}

// Each compile calls this for scores of names, so the way to the folder is walked once.
uint64_t os_hash_states(const char *folder, const TextList *names, bool with_sizes) {
    int opened = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    uint64_t hash = 0;
    for (size_t i = 0; opened >= 0 && i < names->count; i++) {
        struct stat status = {0};
        fstatat(opened, names->items[i], &status, 0);
        const int64_t state[] = {with_sizes ? status.st_size : 0, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
        hash = text_hash(hash, state, sizeof state);
    }
    if (opened >= 0)
        close(opened);
    return hash;
}

const char *os_processor_name(void) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): getauxval gives the address as a number
    const char *name = (const char *)getauxval(AT_PLATFORM);
    return name ? name : "x86_64";
}

const char *os_parent_name(void) {
    const char *program = realpath(text_format("/proc/%d/exe", getppid()), NULL);
    return program ? path_name(program) : "";
}

int os_process_id(void) {
    return getpid();
}

bool os_discards_errors(void) {
    struct stat status;
    return fstat(STDERR_FILENO, &status) == 0 && S_ISCHR(status.st_mode) && !isatty(STDERR_FILENO);
}
