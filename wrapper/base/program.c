#include "base/program.h"

#include <stdbool.h>
#include <string.h>

// g++-12, clang-6.0 and cmake3 are g++, clang and cmake.
static bool is_named(const char *name, const char *stem) {
    if (strncmp(name, stem, strlen(stem)) != 0)
        return false;
    const char *version = name + strlen(stem);
    version += *version == '-' && version[1];
    return !version[strspn(version, "0123456789.")] && *version != '.';
}

static bool is_host_compiler(const char *name) {
    static const char names[][8] = {"gcc", "g++", "cc", "c++", "clang", "clang++"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        // gcc's own cc1 is no driver.
        if (is_named(name, names[i]) && strchr("-", name[strlen(names[i])]))
            return true;
    }
    return false;
}

ProgramKind program_kind(const char *name) {
    if (strcmp(name, "nvcc") == 0)
        return PROGRAM_NVCC;
    if (strcmp(name, "make") == 0 || strcmp(name, "gmake") == 0)
        return PROGRAM_MAKE;
    if (is_named(name, "cmake"))
        return PROGRAM_CMAKE;
    for (const char *dash = strstr(name, "-linux"); dash; dash = strchr(dash + 1, '-'))
        if (is_host_compiler(dash + 1))
            return PROGRAM_HOST_COMPILER;
    return is_host_compiler(name) ? PROGRAM_HOST_COMPILER : PROGRAM_OTHER;
}
