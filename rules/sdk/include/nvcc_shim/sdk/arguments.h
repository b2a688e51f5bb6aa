/* Command-line options in the SDK's style, -name or --name=value, and its search for data files. */
#ifndef NVCC_SHIM_SDK_ARGUMENTS_H
#define NVCC_SHIM_SDK_ARGUMENTS_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What follows `name` in the argument, whatever its case and dashes; NULL if it does not start so. */
static __inline const char *nvcc_shim_after_name(const char *argument, const char *name) {
    argument += strspn(argument, "-");
    for (; *name; name++, argument++) {
        if (tolower((unsigned char)*name) != tolower((unsigned char)*argument)) {
            return NULL;
        }
    }
    return argument;
}

/* The value of the last such option, "" if it has none, or NULL if there is none. `glued` accepts -n100 too. */
static __inline const char *nvcc_shim_option(int argc, const char *const *argv, const char *name, int glued) {
    while (--argc > 0) {
        const char *rest = nvcc_shim_after_name(argv[argc], name);
        if (rest && (*rest == '=' || *rest == '\0' || glued)) {
            return rest + (*rest == '=');
        }
    }
    return NULL;
}

/* The path, which the caller frees, of a file in the working folder, the program's, or a data folder of either. */
static __inline char *nvcc_shim_find_file(const char *name, const char *program) {
    static const char *const folders[] = {"",    "data/",    "src/",        "inc/",
                                          "../", "../data/", "../../data/", "../../../data/"};
    const size_t count = sizeof folders / sizeof *folders;
    const char *slash = program ? strrchr(program, '/') : NULL;
    const int beside = slash ? (int)(slash + 1 - program) : 0;
    char *path = (char *)malloc((size_t)beside + sizeof "../../../data/" + strlen(name));
    size_t i = 0;
    for (; path && i < 2 * count; i++) {
        FILE *file = NULL;
        sprintf(path, "%.*s%s%s", i < count ? 0 : beside, slash ? program : "", folders[i % count], name);
        file = fopen(path, "rb");
        if (file) {
            fclose(file);
            return path;
        }
    }
    free(path);
    return NULL;
}

#endif
