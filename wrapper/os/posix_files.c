#include "os/os.h"

#include "base/memory.h"
#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define NANOSECONDS INT64_C(1000000000)

FileInfo os_file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){.kind = FILE_MISSING};
    return (FileInfo){
        .kind = S_ISREG(status.st_mode)   ? FILE_REGULAR
                : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                          : FILE_SPECIAL,
        .size = (uint64_t)status.st_size,
        .modified = (int64_t)((uint64_t)status.st_mtim.tv_sec * NANOSECONDS + (uint64_t)status.st_mtim.tv_nsec),
        .device = status.st_dev,
        .inode = status.st_ino,
        .trusted = status.st_uid == 0 || status.st_uid == geteuid(),
    };
}

bool os_is_program(const char *path) {
    return os_file_info(path).kind == FILE_REGULAR && access(path, X_OK) == 0;
}

bool os_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool os_can_read(const char *path) {
    return access(path, R_OK) == 0;
}

bool os_can_write_in(const char *folder) {
    return access(folder, W_OK | X_OK) == 0 && os_file_info(folder).kind == FILE_FOLDER;
}

const char *os_real_path(const char *path) {
    return realpath(path, NULL);
}

TextList os_list_folder(const char *folder) {
    TextList names = {0};
    DIR *stream = opendir(folder);
    if (!stream)
        return names;
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, ".."))
            list_add(&names, text_copy(entry->d_name, strlen(entry->d_name)));
    closedir(stream);
    list_sort(&names);
    return names;
}

// Merely opening a device can have effects, so the kind is checked first.
static int open_regular(const char *path, size_t *size) {
    FileInfo info = os_file_info(path);
    if (info.kind != FILE_REGULAR) {
        errno = info.kind == FILE_MISSING ? errno : info.kind == FILE_FOLDER ? EISDIR : EINVAL;
        return -1;
    }
    *size = (size_t)info.size;
    return open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

ReadStatus os_read_file(const char *path, size_t limit, Buffer *contents) {
    enum { UNSIZED_FILE_BYTES = 4096 }; // files under /proc claim to be empty
    size_t size = 0, done = 0;
    int file = open_regular(path, &size);
    if (file < 0)
        return READ_FAILED;
    size_t wanted = size ? size : UNSIZED_FILE_BYTES;
    wanted = wanted < limit ? wanted : limit;
    char *room = buffer_reserve(contents, wanted);
    ssize_t got = 0;
    while (done < wanted && (got = read(file, room + done, wanted - done)) > 0)
        done += (size_t)got;
    buffer_advance(contents, done);
    close(file);
    return got < 0 ? READ_FAILED : size > limit ? READ_TOO_LARGE : READ_DONE;
}

const char *os_map_file(const char *path, size_t *size) {
    int file = open_regular(path, size);
    if (file < 0)
        return NULL;
    void *bytes = mmap(NULL, *size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    return bytes == MAP_FAILED ? NULL : bytes;
}

void os_unmap_file(const char *bytes, size_t size) {
    munmap((void *)bytes, size);
}

static bool write_and_close(int file, const char *bytes, size_t size) {
    if (file < 0)
        return false;
    // Past `ulimit -f`, the write must fail, not end the program.
    struct sigaction before;
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    ssize_t wrote = 0;
    while (size && (wrote = write(file, bytes, size)) > 0) {
        bytes += wrote;
        size -= (size_t)wrote;
    }
    sigaction(SIGXFSZ, &before, NULL);
    return close(file) == 0 && size == 0;
}

void os_hold_interruptions(bool hold) {
    static int depth;
    static sigset_t before;
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    if (hold && depth++ == 0)
        sigprocmask(SIG_BLOCK, &held, &before);
    else if (!hold && --depth == 0)
        sigprocmask(SIG_SETMASK, &before, NULL);
}

static bool write_through_temporary(const char *path, const void *bytes, size_t size, bool executable) {
    char *temporary = (char *)text_format("%s/.nvcc-shim-XXXXXX", path_parent(path));
    int file = mkostemp(temporary, O_CLOEXEC);
    if (file < 0)
        return false;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(file, (executable ? 0777 : 0666) & ~mask);
    if (write_and_close(file, bytes, size) && rename(temporary, path) == 0)
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool os_write_file(const char *path, const void *bytes, size_t size, bool executable) {
    os_hold_interruptions(true);
    bool written = write_through_temporary(path, bytes, size, executable);
    os_hold_interruptions(false);
    return written;
}

bool os_write_file_in_place(const char *path, const void *bytes, size_t size) {
    return write_and_close(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), bytes, size);
}

bool os_append_file(const char *path, const void *bytes, size_t size) {
    return write_and_close(open(path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0666), bytes, size);
}

bool os_set_modified(const char *path, int64_t modified) {
    const struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}, {modified / NANOSECONDS, modified % NANOSECONDS}};
    return utimensat(AT_FDCWD, path, times, 0) == 0;
}

bool os_make_folders(const char *path) {
    if (mkdir(path, 0777) != 0 && errno == ENOENT) {
        const char *parent = path_parent(path);
        if (!text_equal(parent, path) && os_make_folders(parent))
            mkdir(path, 0777);
    }
    int cause = errno;
    bool made = os_file_info(path).kind == FILE_FOLDER;
    errno = cause;
    return made;
}

bool os_make_link(const char *target, const char *path) {
    return symlink(target, path) == 0;
}

const char *os_make_unique_folder(const char *prefix) {
    return mkdtemp((char *)text_format("%sXXXXXX", prefix));
}

bool os_replace_folder(const char *fresh, const char *path) {
    if (rename(fresh, path) == 0)
        return true;
    if (renameat2(AT_FDCWD, fresh, AT_FDCWD, path, RENAME_EXCHANGE) == 0) {
        os_remove(fresh);
        return true;
    }
    // NFS cannot exchange, so there the path is missing between two renames.
    const char *old = text_format("%s.old", fresh);
    if (rename(path, old) != 0)
        return false;
    bool replaced = rename(fresh, path) == 0;
    if (replaced)
        os_remove(old);
    else
        rename(old, path);
    return replaced;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void os_remove(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

intptr_t os_lock(const char *path) {
    // A holder that was stopped must not hold up every other build for ever.
    enum { PAUSE_US = 10000, ATTEMPTS = 3000 };
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    for (int attempt = 0; file >= 0 && attempt < ATTEMPTS; attempt++) {
        if (flock(file, LOCK_EX | LOCK_NB) == 0)
            return file;
        if (errno != EWOULDBLOCK)
            break;
        usleep(PAUSE_US);
    }
    os_unlock(file);
    return -1;
}

void os_unlock(intptr_t lock) {
    if (lock >= 0)
        close((int)lock);
}

const char *os_last_error(void) {
    return strerror(errno);
}
