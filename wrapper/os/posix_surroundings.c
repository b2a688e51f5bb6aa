#include "os/os.h"

#include "base/path.h"
#include "base/quote.h"
#include "os/builds.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

static const char own_image_link[] = "/proc/self/exe";

TextList os_start(int argc, char **argv) {
    return argc ? list_until_null((const char *const *)argv) : LIST("nvcc");
}

const char *os_variable(const char *name) {
    return getenv(name);
}

void os_set_variable(const char *name, const char *value) {
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

const char *os_working_folder(void) {
    const char *folder = getcwd(NULL, 0);
    return folder ? folder : ".";
}

const char *os_own_image(void) {
    // Build chroots often lack /proc.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): getauxval gives the address as a number
    return access(own_image_link, F_OK) == 0 ? own_image_link : (const char *)getauxval(AT_EXECFN);
}

const char *os_own_path(void) {
    static const char replaced[] = " (deleted)";
    char path[PATH_MAX];
    ssize_t length = readlink(own_image_link, path, sizeof path - 1);
    if (length <= 0) {
        const char *real = os_real_path(os_own_image());
        return real ? real : os_own_image();
    }
    path[length] = '\0';
    return text_copy(path, (size_t)length - (text_ends(path, replaced) ? strlen(replaced) : 0));
}

const char *os_user_folder(UserFolder kind) {
    static const struct {
        const char *variable, *in_home;
    } places[] = {
        [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    };
    if (kind == FOLDER_SYSTEM_CONFIG)
        return "/etc/nvcc-shim";
    const char *base = getenv(places[kind].variable), *home = getenv("HOME");
    if (base && path_is_absolute(base))
        return path_join(base, "nvcc-shim");
    return home && path_is_absolute(home) ? path_join(path_join(home, places[kind].in_home), "nvcc-shim") : NULL;
}

// Permissions say that root can write anywhere, even in /proc.
static bool takes_files(const char *folder) {
    const char *probe = os_make_unique_folder(path_join(folder, "nvcc-shim-probe-"));
    return probe && rmdir(probe) == 0;
}

// nvcc pastes this path into shell lines and comma lists.
static bool suits_nvcc(const char *folder) {
    return *folder && !strpbrk(folder, ",\"$`\\\n") && os_can_write_in(folder) &&
           (geteuid() != 0 || text_equal(folder, "/tmp") || takes_files(folder));
}

const char *os_temporary_folder(void) {
    const char *const candidates[] = {getenv("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm", NULL};
    for (size_t i = candidates[0] ? 0 : 1; candidates[i]; i++)
        if (suits_nvcc(candidates[i]))
            return candidates[i];
    return ".";
}

TextList os_temporary_folder_repair(void) {
    const char *asked = getenv("TMPDIR"), *usable = os_temporary_folder();
    return text_equal(usable, asked ? asked : "/tmp") ? (TextList){0} : LIST(text_format("TMPDIR=%s", usable));
}

static const char *private_folder_in(const char *temporary) {
    // Someone else may have taken a name first; the next one is as lasting.
    enum { NAMES = 8 };
    const char *parent = os_real_path(temporary);
    for (int i = 0; parent && i < NAMES; i++) {
        const char *folder = text_format("%s/nvcc-shim-%u%s", parent, geteuid(), i ? text_format("-%d", i) : "");
        struct stat status;
        mkdir(folder, 0700);
        if (lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
            !(status.st_mode & (S_IWGRP | S_IWOTH)))
            return folder;
    }
    return NULL;
}

const char *os_private_folder(void) {
    return private_folder_in(os_temporary_folder());
}

const char *os_plain_private_folder(void) {
    const char *const candidates[] = {os_temporary_folder(), "/tmp", "/var/tmp", "/dev/shm", NULL};
    for (size_t i = 0; candidates[i]; i++) {
        const char *real = os_real_path(candidates[i]);
        const char *folder = real && quote_is_needless(real) ? private_folder_in(real) : NULL;
        if (folder)
            return folder;
    }
    return NULL;
}

static int newest_first(const void *a, const void *b) {
    return strverscmp(*(const char *const *)b, *(const char *const *)a);
}

TextList os_usual_toolkit_roots(void) {
    static const char *const patterns[] = {
        "/usr/local/cuda", "/opt/cuda", "/usr/local/cuda-*", "/opt/cuda-*", "/usr/lib/nvidia-cuda-toolkit", NULL};
    TextList roots = {0};
    for (const char *const *pattern = patterns; *pattern; pattern++) {
        glob_t found;
        if (glob(*pattern, GLOB_NOSORT, NULL, &found) != 0)
            continue;
        qsort(found.gl_pathv, found.gl_pathc, sizeof *found.gl_pathv, newest_first);
        for (size_t i = 0; i < found.gl_pathc; i++)
            list_add(&roots, text_copy(found.gl_pathv[i], strlen(found.gl_pathv[i])));
        globfree(&found);
    }
    return roots;
}

static void add_file_sign(Buffer *signs, const char *path) {
    FileInfo info = os_file_info(path);
    if (info.kind != FILE_MISSING)
        buffer_format(signs, "%s %llu %lld\n", path, (unsigned long long)info.size, (long long)info.modified);
}

const char *os_driver_signs(void) {
    enum { SIGN_BYTES = 1024 };
    Buffer signs = {0};
    // The boot id tells apart machines that share a home, and ends with any change of card.
    os_read_file("/proc/sys/kernel/random/boot_id", SIGN_BYTES, &signs);
    if (os_read_file("/proc/driver/nvidia/version", SIGN_BYTES, &signs) == READ_DONE) {
        TextList gpus = os_list_folder("/proc/driver/nvidia/gpus");
        buffer_add_text(&signs, list_join(&gpus, " "));
    }
    buffer_format(&signs, "%d\n", access("/dev/nvidiactl", R_OK | W_OK));
    static const char *const variables[] = {"CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "NVIDIA_VISIBLE_DEVICES",
                                            NULL};
    for (const char *const *name = variables; *name; name++)
        if (getenv(*name))
            buffer_format(&signs, "%s=%s\n", *name, getenv(*name));
    add_file_sign(&signs, "/etc/ld.so.cache");
    TextList folders = text_split(getenv("LD_LIBRARY_PATH"), ":");
    for (size_t i = 0; i < folders.count; i++)
        add_file_sign(&signs, path_join(folders.items[i], "libcuda.so.1"));
    return buffer_text(&signs);
}

const char *os_quote_for_nvcc(const char *word) {
    return quote_shell(word);
}
