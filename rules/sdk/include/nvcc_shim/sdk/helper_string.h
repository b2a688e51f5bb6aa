/* The CUDA samples' helper_string.h. */
#ifndef NVCC_SHIM_SDK_HELPER_STRING_H
#define NVCC_SHIM_SDK_HELPER_STRING_H

#include <fstream>
#include <string>

#include "arguments.h"

#ifndef EXIT_WAIVED
#define EXIT_WAIVED 2
#endif

#ifndef STRCASECMP
#ifdef _WIN32
#define STRCASECMP _stricmp
#define STRNCASECMP _strnicmp
#else
#include <strings.h>
#define STRCASECMP strcasecmp
#define STRNCASECMP strncasecmp
#endif
#endif

#ifndef FOPEN
#define FOPEN(file, name, mode) ((file) = fopen(name, mode))
#define FOPEN_FAIL(result) ((result) == NULL)
#define STRCPY(to, size, from) strcpy(to, from)
#define SSCANF sscanf
#define SPRINTF sprintf
#endif

static inline bool checkCmdLineFlag(int argc, const char **argv, const char *name) {
    return nvcc_shim_option(argc, argv, name, 0) != NULL;
}

static inline int getCmdLineArgumentInt(int argc, const char **argv, const char *name) {
    const char *text = nvcc_shim_option(argc, argv, name, 1);
    return text ? atoi(text) : 0;
}

static inline float getCmdLineArgumentFloat(int argc, const char **argv, const char *name) {
    const char *text = nvcc_shim_option(argc, argv, name, 1);
    return text ? static_cast<float>(atof(text)) : 0.0F;
}

static inline bool getCmdLineArgumentString(int argc, const char **argv, const char *name, char **value) {
    *value = const_cast<char *>(nvcc_shim_option(argc, argv, name, 1));
    return *value != NULL;
}

/* The value is read as a whole number, whatever its type. */
template <class T> bool getCmdLineArgumentValue(int argc, const char **argv, const char *name, T *value) {
    const char *text = nvcc_shim_option(argc, argv, name, 1);
    if (text && *text) {
        *value = static_cast<T>(atoi(text));
    }
    return text != NULL;
}

static inline char *sdkFindFilePath(const char *name, const char *program) {
    return nvcc_shim_find_file(name, program);
}

#endif
