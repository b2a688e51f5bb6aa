// What the library does as it loads.
#include "run/preload/library.h"

#include "base/program.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/syscall.h>
#include <unistd.h>

Settings settings;

extern Original first_original[] __asm__("__start_originals"), past_originals[] __asm__("__stop_originals");

// AddressSanitizer stops a program under any preloaded library, unless it is told otherwise.
DEFINE(const char *, __asan_default_options, (void)) {
    return "verify_asan_link_order=0";
}

// Before glibc 2.34 these are in libdl, which a program need not have. Naming libdl would load it into every process,
// so there the C library's own means of loading it are used, which have gone since.
#pragma weak dlsym
#pragma weak dlvsym
#pragma weak dlerror
void *old_dlopen(const char *file, int mode) __asm__("__libc_dlopen_mode") __attribute__((weak));
void *old_dlsym(void *library, const char *name) __asm__("__libc_dlsym") __attribute__((weak));

static void *next_definition(const char *name, const char *version) {
    __typeof__(dlsym) *find = dlsym;
    __typeof__(dlvsym) *find_version = dlvsym;
    if (!find) {
        void *libdl = old_dlopen("libdl.so.2", RTLD_LAZY);
        *(void **)&find = old_dlsym(libdl, "dlsym");
        *(void **)&find_version = old_dlsym(libdl, "dlvsym");
    }
    void *address = version && find_version ? find_version(RTLD_NEXT, name, version) : NULL;
    return address ? address : find(RTLD_NEXT, name);
}

// Before glibc 2.36, dlsym gives the oldest version of a function, and these have changed since.
static const char *version_of(const char *name) {
    return strcmp(name, "realpath") == 0                              ? "GLIBC_2.3"
           : strncmp(name, "posix_spawn", strlen("posix_spawn")) == 0 ? "GLIBC_2.15"
                                                                      : NULL;
}

// Another library's constructor may call a function before this one's has run.
void *original_address(Original *original) {
    if (original->sought)
        return original->address;
    original->address = next_definition(original->name, version_of(original->name));
    original->sought = true;
    return original->address;
}

const char *name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *value_in(char *const *environment, const char *name) {
    size_t length = strcspn(name, "=");
    for (; environment && *environment; environment++)
        if (**environment == *name && strncmp(*environment, name, length) == 0 && (*environment)[length] == '=')
            return *environment + length + 1;
    return NULL;
}

bool is_there(const char *folder, size_t length, const char *rest, int mode) {
    size_t size = length + strlen(rest) + 1;
    if (size > PATH_MAX)
        return false;
    char path[size];
    memcpy(mempcpy(path, folder, length), rest, size - length);
    int before = errno;
    bool found = syscall(SYS_faccessat, AT_FDCWD, path, mode) == 0;
    errno = before;
    return found;
}

// They are copied, since a program may clear its environment, or write its title over it.
static void keep_settings(void) {
    enum { KEPT_BYTES = 65536 };
    static char kept[KEPT_BYTES];
    size_t used = 0, count = 0;
    for (char **entry = environ; entry && *entry && count < MOST_CARRIED; entry++) {
        bool is_own = **entry == 'N' && strncmp(*entry, PRELOAD_VARIABLE_PREFIX, strlen(PRELOAD_VARIABLE_PREFIX)) == 0;
        size_t size = is_own ? strlen(*entry) + 1 : 0;
        if (!size || used + size > sizeof kept)
            continue;
        settings.carried[count++] = memcpy(kept + used, *entry, size);
        used += size;
    }
    settings.shadow = value_in(settings.carried, PRELOAD_SHADOW_VARIABLE);
    settings.toolkit = value_in(settings.carried, PRELOAD_TOOLKIT_VARIABLE);
    settings.project = value_in(settings.carried, PRELOAD_PROJECT_VARIABLE);
    settings.mounted = value_in(settings.carried, PRELOAD_MOUNT_VARIABLE);
    settings.sought = value_in(settings.carried, PRELOAD_SOUGHT_VARIABLE);
    settings.files = value_in(settings.carried, PRELOAD_FILES_VARIABLE);
    settings.lifted = value_in(settings.carried, PRELOAD_LIFTED_VARIABLE) != NULL;
}

// A later dlsym could allocate, and would clear an error that the program has yet to read.
__attribute__((constructor)) static void load(int count, char **arguments) {
    int before = errno;
    for (Original *original = first_original; original < past_originals; original++)
        original_address(original);
    if (dlerror)
        dlerror();
    keep_settings();
    // NOLINTNEXTLINE(performance-no-int-to-ptr): getauxval gives the address as a number
    const char *path = (const char *)getauxval(AT_EXECFN);
    settings.is_make = path && program_kind(name_in(path)) == PROGRAM_MAKE;
    if (path && count > 0 && settings.shadow && !settings.lifted)
        catch_own_start(path, arguments);
    errno = before;
}
