/* Status codes that cuFFT dropped with CUDA 13. It never returns them, but old error tables list them. They stay out
 * of cufftResult, where they would make -Wswitch reject a switch that is complete today. */
#if !defined(NVCC_SHIM_CUFFT_STATUS_H) && !defined(NVCC_SHIM_OWN_CUFFT) && defined(CUFFT_VERSION) &&                   \
    CUFFT_VERSION >= 12000
#define NVCC_SHIM_CUFFT_STATUS_H
#ifdef __GNUC__
#pragma GCC system_header
#endif

#ifdef __cplusplus
#define NVCC_SHIM_CUFFT_STATUS(name, value) const cufftResult name = static_cast<cufftResult>(value)
#else
#define NVCC_SHIM_CUFFT_STATUS(name, value) enum { name = value }
#endif

#ifndef CUFFT_INCOMPLETE_PARAMETER_LIST
NVCC_SHIM_CUFFT_STATUS(CUFFT_INCOMPLETE_PARAMETER_LIST, 0xA);
#endif
#ifndef CUFFT_PARSE_ERROR
NVCC_SHIM_CUFFT_STATUS(CUFFT_PARSE_ERROR, 0xC);
#endif
#ifndef CUFFT_LICENSE_ERROR
NVCC_SHIM_CUFFT_STATUS(CUFFT_LICENSE_ERROR, 0xF);
#endif

#endif
