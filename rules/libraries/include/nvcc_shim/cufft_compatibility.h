/* cufftSetCompatibilityMode. cuFFT now has one layout, FFTW's padded one, so the modes without padding stay undeclared:
 * programs seldom check this call's status, and would read their in-place real transforms at the wrong offsets. */
#if !defined(NVCC_SHIM_CUFFT_COMPATIBILITY_H) && !defined(NVCC_SHIM_OWN_CUFFT) && defined(CUFFT_VERSION) &&            \
    !defined(NVCC_SHIM_HIDE_OLD_NAMES)
#define NVCC_SHIM_CUFFT_COMPATIBILITY_H
#include <nvcc_shim/library_function.h>
#ifdef __GNUC__
#pragma GCC system_header
#endif

#ifdef __GNUC__
#define NVCC_SHIM_CUFFT_SYMMETRIC_ONLY                                                                                 \
    __attribute__((                                                                                                    \
        __deprecated__("nvcc-shim: the padding is kept, but complex-to-real transforms now need Hermitian input")))
#else
#define NVCC_SHIM_CUFFT_SYMMETRIC_ONLY __declspec(deprecated)
#endif

#ifndef CUFFT_COMPATIBILITY_FFTW_ALL
NVCC_SHIM_CUFFT_SYMMETRIC_ONLY static const cufftCompatibility CUFFT_COMPATIBILITY_FFTW_ALL =
    CUFFT_COMPATIBILITY_FFTW_PADDING;
#endif

#ifndef cufftSetCompatibilityMode
#ifdef __cplusplus
extern "C++" {
#endif
NVCC_SHIM_LIBRARY_FUNCTION cufftResult cufftSetCompatibilityMode(NVCC_SHIM_ANY(cufftHandle) plan,
                                                                 NVCC_SHIM_ENUM(cufftCompatibility) mode) {
    (void)plan;
    return mode & CUFFT_COMPATIBILITY_FFTW_PADDING ? CUFFT_SUCCESS : CUFFT_NOT_SUPPORTED;
}
#ifdef __cplusplus
}
#endif
#endif

#endif
