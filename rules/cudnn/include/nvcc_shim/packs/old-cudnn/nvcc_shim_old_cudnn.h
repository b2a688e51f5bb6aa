/* The calls of cuDNN 2 to 6 whose names or parameters have changed since. The current forms keep working beside them.
 * They wait for a compiler's error because they overload live names, which breaks code that takes a function's type. */
#if !defined(NVCC_SHIM_OLD_CUDNN_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 7
#define NVCC_SHIM_OLD_CUDNN_H
#include <nvcc_shim/cudnn_precision.h>
#ifdef __GNUC__
#pragma GCC system_header
#endif

/* In C++ an old form is an overload of the current one. In C it has its own name, which a macro selects. */
#ifdef __cplusplus
#define NVCC_SHIM_CUDNN_OLD(name) name
extern "C++" {
#else
#define NVCC_SHIM_CUDNN_OLD(name) nvcc_shim_old_##name
/* The commas of (int[]){1, 1} count too. That can only select the current form, which the compiler then checks. */
#define NVCC_SHIM_CUDNN_25TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, chosen, ...) chosen
#define NVCC_SHIM_CUDNN_COUNT(...)                                                                                     \
    NVCC_SHIM_CUDNN_25TH(__VA_ARGS__, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, \
                         2, 1, 0)
#define NVCC_SHIM_CUDNN_EITHER(name, count, ...)                                                                       \
    __builtin_choose_expr(NVCC_SHIM_CUDNN_COUNT(__VA_ARGS__) == (count), nvcc_shim_old_##name, name)(__VA_ARGS__)
#endif

#include <nvcc_shim/cudnn_old_convolutions.h>
#include <nvcc_shim/cudnn_old_descriptors.h>
#include <nvcc_shim/cudnn_old_layers.h>

#ifdef __cplusplus
}
#endif

#endif
