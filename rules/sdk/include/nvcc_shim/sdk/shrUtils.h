/* The GPU Computing SDK's shrUtils.h, for C and C++, with no library to link. Most of it is cutil under other names. */
#ifndef NVCC_SHIM_SDK_SHR_UTILS_H
#define NVCC_SHIM_SDK_SHR_UTILS_H

#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cutil.h> /* by search, since the project may have this one */
#include <math.h>
#include <stdarg.h>

#include "arguments.h"
#include "min_max.h"
#include "timer.h"

typedef enum CUTBoolean shrBOOL;
#define shrFALSE CUTFalse
#define shrTRUE CUTTrue

enum LOGMODES { LOGCONSOLE = 1, LOGFILE = 2, LOGBOTH = 3, APPENDMODE = 4, MASTER = 8, ERRORMSG = 16, CLOSELOG = 32 };

#define HDASHLINE "-----------------------------------------------------------\n"
#define STDERROR "file %s, line %i\n\n", __FILE__, __LINE__
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

/* All files share the log and the clocks. */
struct nvcc_shim_shr_state {
    char log_name[4096];
    int log_started;
    double clocks[3];
};
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) struct nvcc_shim_shr_state nvcc_shim_shr;
#ifdef __cplusplus
}
#endif

static __inline void shrSetLogFileName(const char *name) {
    snprintf(nvcc_shim_shr.log_name, sizeof nvcc_shim_shr.log_name, "%s", name);
}

static __inline void nvcc_shim_log_to(FILE *file, int mode, int error, const char *format, va_list values) {
    va_list copy;
    __builtin_va_copy(copy, values);
    if (mode & ERRORMSG) {
        fprintf(file, "\n !!! Error # %i at ", error);
    }
    vfprintf(file, format, copy);
    va_end(copy);
}

static __inline int nvcc_shim_log(int mode, int error, const char *format, va_list values) {
    const char *names[2];
    int i = 0;
    names[0] = *nvcc_shim_shr.log_name ? nvcc_shim_shr.log_name : "SdkConsoleLog.txt";
    names[1] = "SdkMasterLog.csv";
    if (mode & LOGCONSOLE) {
        nvcc_shim_log_to(stdout, mode, error, format, values);
    }
    for (; (mode & LOGFILE) && i < ((mode & MASTER) ? 2 : 1); i++) {
        FILE *file = fopen(names[i], nvcc_shim_shr.log_started || (mode & APPENDMODE) ? "a" : "w");
        nvcc_shim_shr.log_started = 1;
        if (file) {
            nvcc_shim_log_to(file, mode, error, format, values);
            fclose(file);
        }
    }
    return (mode & ERRORMSG) ? error : 0;
}

#define NVCC_SHIM_LOG_WITH(mode, error)                                                                                \
    va_list values;                                                                                                    \
    int result;                                                                                                        \
    va_start(values, format);                                                                                          \
    result = nvcc_shim_log(mode, error, format, values);                                                               \
    va_end(values);                                                                                                    \
    return result

static __inline int shrLog(const char *format, ...) {
    NVCC_SHIM_LOG_WITH(LOGBOTH, 0);
}

static __inline int shrLogEx(int mode, int error, const char *format, ...) {
    NVCC_SHIM_LOG_WITH(mode, error);
}

/* Seconds since this clock, one of three, was last read. */
static __inline double shrDeltaT(int clock) {
    const double now = nvcc_shim_now() / 1e3;
    double before;
    if (clock < 0 || clock > 2) {
        return -9999.0;
    }
    before = nvcc_shim_shr.clocks[clock];
    nvcc_shim_shr.clocks[clock] = now;
    return now - before;
}

static __inline size_t shrRoundUp(int group, int count) {
    return (size_t)(count % group ? count + group - count % group : count);
}

static __inline void shrFillArray(float *data, int count) {
    while (count-- > 0) {
        *data++ = 1.0F / (float)RAND_MAX * (float)rand();
    }
}

static __inline void shrPrintArray(const float *data, int count) {
    int i = 0;
    for (; i < count; i++) {
        shrLog("%d: %.3f\n", i, data[i]);
    }
}

static __inline shrBOOL shrGetCmdLineArgumentu(int argc, const char **argv, const char *name, unsigned *value) {
    return cutGetCmdLineArgumenti(argc, argv, name, (int *)value);
}

static __inline void nvcc_shim_check_equal(int given, int wanted, void (*clean_up)(int), const char *file, int line) {
    if (given != wanted) {
        shrLogEx(LOGBOTH | ERRORMSG, given, "line %i , in file %s !!!\n\n", line, file);
        (clean_up ? clean_up : exit)(EXIT_FAILURE);
    }
}

#define shrCheckErrorEX(given, wanted, clean_up) nvcc_shim_check_equal(given, wanted, clean_up, __FILE__, __LINE__)
#define shrCheckError(given, wanted) shrCheckErrorEX(given, wanted, NULL)
#define shrEXIT(argc, argv) CUT_EXIT(argc, argv)

#define shrCheckCmdLineFlag cutCheckCmdLineFlag
#define shrGetCmdLineArgumenti cutGetCmdLineArgumenti
#define shrGetCmdLineArgumentf cutGetCmdLineArgumentf
#define shrGetCmdLineArgumentstr cutGetCmdLineArgumentstr
#define shrFindFilePath cutFindFilePath
#define shrFree cutFree
#define shrComparef cutComparef
#define shrComparei cutComparei
#define shrCompareub cutCompareub
#define shrComparefe cutComparefe
#define shrCompareube cutCompareube
#define shrComparefet cutComparefet
#define shrCompareuit cutCompareuit
#define shrCompareubt cutCompareubt
#define shrCompareL2fe cutCompareL2fe
#define shrReadFilef cutReadFilef
#define shrReadFiled cutReadFiled
#define shrReadFilei cutReadFilei
#define shrReadFileui cutReadFileui
#define shrWriteFilef cutWriteFilef
#define shrWriteFiled cutWriteFiled
#define shrWriteFilei cutWriteFilei
#define shrWriteFileui cutWriteFileui
#define shrLoadPGMub cutLoadPGMub
#define shrLoadPGMf cutLoadPGMf
#define shrLoadPPM4ub cutLoadPPM4ub
#define shrSavePGMub cutSavePGMub
#define shrSavePPM4ub cutSavePPM4ub

#endif
