/* The GPU Computing SDK's cutil.h, for C and C++, with no library to link. */
#ifndef NVCC_SHIM_SDK_CUTIL_H
#define NVCC_SHIM_SDK_CUTIL_H

#ifdef __GNUC__
#pragma GCC system_header /* C89 has no variadic macros */
#endif

#include "data.h"
#include "runtime_devices.h"
#include "timer.h"

typedef enum CUTBoolean { CUTFalse = 0, CUTTrue = 1 } CUTBoolean;

#define NVCC_SHIM_CUT static __inline CUTBoolean
#define NVCC_SHIM_CUT_RESULT(done) ((done) ? CUTTrue : CUTFalse)
#ifdef __cplusplus
#define NVCC_SHIM_VERBOSE , bool = false
#else
#define NVCC_SHIM_VERBOSE , ...
#endif

/* Timers are numbers from 1, which one file may pass to another, so all files share this table. */
struct nvcc_shim_timer_table {
    struct nvcc_shim_timer *timers;
    unsigned count;
};
#ifdef __cplusplus
extern "C" {
#endif
#ifdef _WIN32
__declspec(selectany) struct nvcc_shim_timer_table nvcc_shim_timers = {NULL, 0};
#else
__attribute__((weak)) struct nvcc_shim_timer_table nvcc_shim_timers = {NULL, 0};
#endif
#ifdef __cplusplus
}
#endif

static __inline struct nvcc_shim_timer *nvcc_shim_timer_named(unsigned name) {
    return name >= 1 && name <= nvcc_shim_timers.count && nvcc_shim_timers.timers[name - 1].sessions >= 0
               ? &nvcc_shim_timers.timers[name - 1]
               : NULL;
}

/* A deleted timer, marked by negative sessions, is used again. */
NVCC_SHIM_CUT cutCreateTimer(unsigned *name) {
    unsigned slot = 0;
    while (nvcc_shim_timer_named(slot + 1)) {
        slot++;
    }
    if (slot == nvcc_shim_timers.count) {
        void *grown = realloc(nvcc_shim_timers.timers, (slot + 1) * sizeof(struct nvcc_shim_timer));
        if (!grown) {
            return CUTFalse;
        }
        nvcc_shim_timers.timers = (struct nvcc_shim_timer *)grown;
        nvcc_shim_timers.count++;
    }
    memset(&nvcc_shim_timers.timers[slot], 0, sizeof(struct nvcc_shim_timer));
    *name = slot + 1;
    return CUTTrue;
}

#define NVCC_SHIM_CUT_TIMER(function, action)                                                                          \
    NVCC_SHIM_CUT function(unsigned name) {                                                                            \
        struct nvcc_shim_timer *timer = nvcc_shim_timer_named(name);                                                   \
        if (timer) {                                                                                                   \
            action;                                                                                                    \
        }                                                                                                              \
        return NVCC_SHIM_CUT_RESULT(timer);                                                                            \
    }
NVCC_SHIM_CUT_TIMER(cutStartTimer, nvcc_shim_timer_start(timer))
NVCC_SHIM_CUT_TIMER(cutStopTimer, nvcc_shim_timer_stop(timer))
NVCC_SHIM_CUT_TIMER(cutResetTimer, nvcc_shim_timer_reset(timer))
NVCC_SHIM_CUT_TIMER(cutDeleteTimer, timer->sessions = -1)

static __inline float cutGetTimerValue(unsigned name) {
    return nvcc_shim_timer_named(name) ? nvcc_shim_timer_total(nvcc_shim_timer_named(name)) : 0.0F;
}

static __inline float cutGetAverageTimerValue(unsigned name) {
    return nvcc_shim_timer_named(name) ? nvcc_shim_timer_average(nvcc_shim_timer_named(name)) : 0.0F;
}

/* Unlike the later helpers, cutil told -n from -N. */
static __inline const char *nvcc_shim_cut_option(int argc, const char *const *argv, const char *name) {
    while (--argc > 0) {
        const char *option = argv[argc] + strspn(argv[argc], "-");
        if (!strncmp(option, name, strlen(name)) && strchr("=", option[strlen(name)])) {
            return option + strlen(name) + (option[strlen(name)] == '=');
        }
    }
    return NULL;
}

NVCC_SHIM_CUT cutCheckCmdLineFlag(int argc, const char **argv, const char *name) {
    return NVCC_SHIM_CUT_RESULT(nvcc_shim_cut_option(argc, argv, name));
}

static __inline char *nvcc_shim_copy_text(const char *text) {
    char *copy = (char *)malloc(strlen(text) + 1);
    return copy ? strcpy(copy, text) : NULL;
}

#define NVCC_SHIM_CUT_ARGUMENT(function, Type, convert, absent)                                                        \
    NVCC_SHIM_CUT function(int argc, const char **argv, const char *name, Type *value) {                               \
        const char *text = nvcc_shim_cut_option(argc, argv, name);                                                     \
        if (text && *text) {                                                                                           \
            *value = (Type)convert(text);                                                                              \
        } else {                                                                                                       \
            absent;                                                                                                    \
        }                                                                                                              \
        return NVCC_SHIM_CUT_RESULT(text && *text);                                                                    \
    }
NVCC_SHIM_CUT_ARGUMENT(cutGetCmdLineArgumenti, int, atoi, (void)0)
NVCC_SHIM_CUT_ARGUMENT(cutGetCmdLineArgumentf, float, atof, (void)0)
NVCC_SHIM_CUT_ARGUMENT(cutGetCmdLineArgumentstr, char *, nvcc_shim_copy_text, *value = NULL)

static __inline char *cutFindFilePath(const char *name, const char *program) {
    return nvcc_shim_find_file(name, program);
}

static __inline void cutFree(void *memory) {
    free(memory);
}

#define NVCC_SHIM_CUT_COMPARE(function, Type, parameters, is_close, threshold)                                         \
    NVCC_SHIM_CUT function(const Type *reference, const Type *data, unsigned length parameters) {                      \
        NVCC_SHIM_COMPARE(reference, data, length, is_close, threshold);                                               \
        return NVCC_SHIM_CUT_RESULT(!wrong);                                                                           \
    }
#define NVCC_SHIM_EXACT
#define NVCC_SHIM_EPSILON , float epsilon
#define NVCC_SHIM_THRESHOLD , float epsilon, float threshold
NVCC_SHIM_CUT_COMPARE(cutComparef, float, NVCC_SHIM_EXACT, distance <= 0, 0.0F)
NVCC_SHIM_CUT_COMPARE(cutComparei, int, NVCC_SHIM_EXACT, distance <= 0, 0.0F)
NVCC_SHIM_CUT_COMPARE(cutCompareub, unsigned char, NVCC_SHIM_EXACT, distance <= 0, 0.0F)
NVCC_SHIM_CUT_COMPARE(cutComparefe, float, NVCC_SHIM_EPSILON, distance <= epsilon, 0.0F)
NVCC_SHIM_CUT_COMPARE(cutCompareube, unsigned char, NVCC_SHIM_EPSILON, distance <= epsilon, 0.0F)
NVCC_SHIM_CUT_COMPARE(cutComparefet, float, NVCC_SHIM_THRESHOLD, distance < epsilon || distance < 1e-3, threshold)
NVCC_SHIM_CUT_COMPARE(cutCompareuit, unsigned, NVCC_SHIM_THRESHOLD, distance <= epsilon, threshold)
NVCC_SHIM_CUT_COMPARE(cutCompareubt, unsigned char, NVCC_SHIM_THRESHOLD, distance < epsilon || distance < 1e-3,
                      threshold)

NVCC_SHIM_CUT cutCompareL2fe(const float *reference, const float *data, unsigned length, float epsilon) {
    return NVCC_SHIM_CUT_RESULT(nvcc_shim_close_in_l2(reference, data, length, epsilon));
}

#define NVCC_SHIM_CUT_TEXT(suffix, Type, parameters, tolerance)                                                        \
    NVCC_SHIM_CUT cutReadFile##suffix(const char *name, Type **data, unsigned *length NVCC_SHIM_VERBOSE) {             \
        NVCC_SHIM_READ_FILE(Type, name, data, length);                                                                 \
        return NVCC_SHIM_CUT_RESULT(done);                                                                             \
    }                                                                                                                  \
    NVCC_SHIM_CUT cutWriteFile##suffix(const char *name, const Type *data,                                             \
                                       unsigned length parameters NVCC_SHIM_VERBOSE) {                                 \
        NVCC_SHIM_WRITE_FILE(Type, name, "w", data, length, tolerance);                                                \
        return NVCC_SHIM_CUT_RESULT(done);                                                                             \
    }
NVCC_SHIM_CUT_TEXT(f, float, NVCC_SHIM_EPSILON, epsilon)
NVCC_SHIM_CUT_TEXT(d, double, NVCC_SHIM_EPSILON, epsilon)
NVCC_SHIM_CUT_TEXT(i, int, NVCC_SHIM_EXACT, 0)
NVCC_SHIM_CUT_TEXT(ui, unsigned, NVCC_SHIM_EXACT, 0)

#define NVCC_SHIM_CUT_IMAGE(suffix, Type, channels)                                                                    \
    NVCC_SHIM_CUT cutLoad##suffix(const char *name, Type **data, unsigned *width, unsigned *height) {                  \
        NVCC_SHIM_LOAD_IMAGE(Type, name, channels, data, width, height);                                               \
        return NVCC_SHIM_CUT_RESULT(done);                                                                             \
    }                                                                                                                  \
    NVCC_SHIM_CUT cutSave##suffix(const char *name, const Type *data, unsigned width, unsigned height) {               \
        NVCC_SHIM_SAVE_IMAGE(Type, name, channels, data, width, height);                                               \
        return NVCC_SHIM_CUT_RESULT(done);                                                                             \
    }
NVCC_SHIM_CUT_IMAGE(PGMub, unsigned char, 1)
NVCC_SHIM_CUT_IMAGE(PGMs, unsigned short, 1)
NVCC_SHIM_CUT_IMAGE(PGMi, unsigned, 1)
NVCC_SHIM_CUT_IMAGE(PGMf, float, 1)
NVCC_SHIM_CUT_IMAGE(PPMub, unsigned char, 3)
NVCC_SHIM_CUT_IMAGE(PPM4ub, unsigned char, 4)

/* These were blocks, and much code leaves out the semicolon after them. */
#define NVCC_SHIM_CUT_STATUS(failed, call)                                                                             \
    { nvcc_shim_check_status((int)(failed), "failed", call, __FILE__, __LINE__); }
#define CUDA_SAFE_CALL_NO_SYNC(call)                                                                                   \
    { nvcc_shim_check_runtime((cudaError_t)(call), #call, __FILE__, __LINE__); }
#define CUDA_SAFE_CALL(call) CUDA_SAFE_CALL_NO_SYNC(call)
#define CUDA_SAFE_THREAD_SYNC() CUDA_SAFE_CALL_NO_SYNC(cudaDeviceSynchronize())
#define CU_SAFE_CALL_NO_SYNC(call) NVCC_SHIM_CUT_STATUS(call, #call)
#define CU_SAFE_CALL(call) CU_SAFE_CALL_NO_SYNC(call)
#define CU_SAFE_CTX_SYNC() CU_SAFE_CALL_NO_SYNC(cuCtxSynchronize())
#define CUFFT_SAFE_CALL(call) NVCC_SHIM_CUT_STATUS(call, #call)
#define CUT_SAFE_CALL(call) NVCC_SHIM_CUT_STATUS((call) != CUTTrue, #call)
#define CUT_SAFE_MALLOC(call) NVCC_SHIM_CUT_STATUS(!(call), #call)
#define CUT_CONDITION(value) NVCC_SHIM_CUT_STATUS(!(value), #value)
#define CUT_BANK_CHECKER(array, index) (array)[index]

#ifdef _DEBUG
#define CUT_CHECK_ERROR(message)                                                                                       \
    {                                                                                                                  \
        NVCC_SHIM_CHECK_LAST(message);                                                                                 \
        nvcc_shim_check_runtime(cudaDeviceSynchronize(), message, __FILE__, __LINE__);                                 \
    }
#else
#define CUT_CHECK_ERROR(message)                                                                                       \
    { NVCC_SHIM_CHECK_LAST(message); }
#endif

/* CUT_DEVICE_INIT took no arguments in CUDA 1, and argc and argv from then on. */
#define CUT_DEVICE_INIT(...)                                                                                           \
    { NVCC_SHIM_CUT_INIT(__VA_ARGS__ + 0, NULL, 0); }
#define NVCC_SHIM_CUT_INIT(argc, argv, ...) nvcc_shim_select_device(argc, (const char *const *)(argv), 0)
#define CUT_CHECK_DEVICE() CUT_DEVICE_INIT()

static __inline void nvcc_shim_prompt_and_exit(int argc, const char *const *argv) {
    if (!nvcc_shim_option(argc, argv, "noprompt", 0)) {
        printf("\nPress ENTER to exit...\n");
        fflush(stdout);
        getchar();
    }
    exit(EXIT_SUCCESS);
}

#define CUT_EXIT(argc, argv)                                                                                           \
    { nvcc_shim_prompt_and_exit(argc, (const char *const *)(argv)); }

#endif
