/* What the text that npp.yaml generates for each of NPP's calls stands for. */
#ifndef NVCC_SHIM_NPP_FORWARD_H
#define NVCC_SHIM_NPP_FORWARD_H
#pragma GCC system_header
#include <nvcc_shim/library_driver.h>

#define NVCC_SHIM_NPP_SPREAD(...) __VA_ARGS__

/* The parentheses keep a project's macro of that name out of it. */
#define NVCC_SHIM_NPP_CALL(name, parameters, ...)                                                                      \
    NVCC_SHIM_BEGIN_FALLBACKS NVCC_SHIM_FALLBACK NppStatus(name) parameters {                                          \
        __VA_ARGS__;                                                                                                   \
    }                                                                                                                  \
    NVCC_SHIM_END_FALLBACKS

#if defined(NVCC_SHIM_OWN_NPP) || defined(NPP_PLUS) || defined(NVCC_SHIM_HIDE_OLD_NAMES)
#define NVCC_SHIM_NPP_FORWARD(name, current, parameters, ...)
#define NVCC_SHIM_NPP_INT_SIZE_PLAIN(name, parameters, ...)
#else
#define NVCC_SHIM_NPP_FORWARD(name, current, parameters, ...)                                                          \
    NVCC_SHIM_NPP_CALL(name, parameters, return (current)(__VA_ARGS__, nvcc_shim_npp_context()))
#define NVCC_SHIM_NPP_INT_SIZE_PLAIN NVCC_SHIM_NPP_INT_FORM
#endif

#if defined(NVCC_SHIM_OWN_NPP) || defined(NPP_PLUS)
#define NVCC_SHIM_NPP_INT_SIZE(name, parameters, ...)
#define NVCC_SHIM_NPP_INT_SIZE_CTX(name, parameters, ...)
#else

NVCC_SHIM_HELPER NppStatus nvcc_shim_npp_narrow(NppStatus status, const size_t *wide, int *narrow) {
    if (status < 0)
        return status;
    if (!narrow)
        return NPP_NULL_POINTER_ERROR;
    if (*wide > (size_t)__INT_MAX__)
        return NPP_SIZE_ERROR;
    *narrow = (int)*wide;
    return status;
}

/* Buffer sizes came back through an int *, and now through a size_t *. */
#define NVCC_SHIM_NPP_NARROWING(name, parameters, call)                                                                \
    NVCC_SHIM_NPP_CALL(name, parameters, size_t nvcc_shim_wide = 0;                                                    \
                       return nvcc_shim_npp_narrow(call, &nvcc_shim_wide, nvcc_shim_size))

#ifdef __cplusplus
#define NVCC_SHIM_NPP_NARROW_NAME(name) name
#else
/* C has no overloads, and before GCC 14 only warns of the wrong pointer, through which NPP then stores 8 bytes. So
 * each such name is a macro that picks a function. A compound literal spreads over several macro arguments, which is
 * why they are counted from the end. */
#define NVCC_SHIM_NPP_BY_SIZE_TYPE
#define NVCC_SHIM_NPP_NARROW_NAME(name) nvcc_shim_##name
#define NVCC_SHIM_NPP_PICK(name, size) __builtin_choose_expr(sizeof(*(size)) == sizeof(int), nvcc_shim_##name, name)
#define NVCC_SHIM_NPP_LAST(...) NVCC_SHIM_NPP_TAIL(NVCC_SHIM_NPP_SECOND, __VA_ARGS__)
#define NVCC_SHIM_NPP_LAST_BUT_ONE(...) NVCC_SHIM_NPP_TAIL(NVCC_SHIM_NPP_FIRST, __VA_ARGS__)
#define NVCC_SHIM_NPP_FIRST(a, b) a
#define NVCC_SHIM_NPP_SECOND(a, b) b
#define NVCC_SHIM_NPP_TAIL(pick, ...) NVCC_SHIM_NPP_TAIL_OF(NVCC_SHIM_COUNT(__VA_ARGS__))(pick, __VA_ARGS__)
#define NVCC_SHIM_NPP_TAIL_OF(count) NVCC_SHIM_NPP_TAIL_PASTED(count)
#define NVCC_SHIM_NPP_TAIL_PASTED(count) NVCC_SHIM_NPP_TAIL_##count
#define NVCC_SHIM_NPP_TAIL_2(pick, a, b) pick(a, b)
#define NVCC_SHIM_NPP_TAIL_3(pick, a, ...) NVCC_SHIM_NPP_TAIL_2(pick, __VA_ARGS__)
#define NVCC_SHIM_NPP_TAIL_4(pick, a, ...) NVCC_SHIM_NPP_TAIL_3(pick, __VA_ARGS__)
#define NVCC_SHIM_NPP_TAIL_5(pick, a, ...) NVCC_SHIM_NPP_TAIL_4(pick, __VA_ARGS__)
#define NVCC_SHIM_NPP_TAIL_6(pick, a, ...) NVCC_SHIM_NPP_TAIL_5(pick, __VA_ARGS__)
#define NVCC_SHIM_NPP_TAIL_7(pick, a, ...) NVCC_SHIM_NPP_TAIL_6(pick, __VA_ARGS__)
#define NVCC_SHIM_NPP_TAIL_8(pick, a, ...) NVCC_SHIM_NPP_TAIL_7(pick, __VA_ARGS__)
#define NVCC_SHIM_NPP_TAIL_9(pick, a, ...) NVCC_SHIM_NPP_TAIL_8(pick, __VA_ARGS__)
#endif

#define NVCC_SHIM_NPP_INT_FORM(name, parameters, ...)                                                                  \
    NVCC_SHIM_NPP_NARROWING(NVCC_SHIM_NPP_NARROW_NAME(name), (NVCC_SHIM_NPP_SPREAD parameters, int *nvcc_shim_size),   \
                            (name)(__VA_ARGS__, &nvcc_shim_wide))

/* An overload of a current call stops decltype(&call) from compiling, so C++ gets one only after an error. */
#if defined(__cplusplus) && !defined(NVCC_SHIM_NPP_INT_SIZES)
#define NVCC_SHIM_NPP_INT_SIZE(name, parameters, ...)
#define NVCC_SHIM_NPP_INT_SIZE_CTX(name, parameters, ...)
#else
#define NVCC_SHIM_NPP_INT_SIZE NVCC_SHIM_NPP_INT_FORM
#define NVCC_SHIM_NPP_INT_SIZE_CTX(name, parameters, ...)                                                              \
    NVCC_SHIM_NPP_NARROWING(                                                                                           \
        NVCC_SHIM_NPP_NARROW_NAME(name),                                                                               \
        (NVCC_SHIM_NPP_SPREAD parameters, int *nvcc_shim_size, NppStreamContext nvcc_shim_context),                    \
        (name)(__VA_ARGS__, &nvcc_shim_wide, nvcc_shim_context))
#endif

#endif
#endif
