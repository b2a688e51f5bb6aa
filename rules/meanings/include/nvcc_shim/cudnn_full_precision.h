/* Starts each convolution's descriptor with the arithmetic that was cuDNN's default up to release 7. */
#if !defined(NVCC_SHIM_CUDNN_FULL_PRECISION_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 8
#define NVCC_SHIM_CUDNN_FULL_PRECISION_H
#pragma GCC system_header
#include <nvcc_shim/taken_calls.h>

#ifdef __cplusplus
extern "C" {
#endif

NVCC_SHIM_TAKE(cudnnStatus_t, cudnnCreateConvolutionDescriptor, (cudnnConvolutionDescriptor_t * convolution)) {
    const cudnnStatus_t status = NVCC_SHIM_REAL(cudnnCreateConvolutionDescriptor)(convolution);
    return status == CUDNN_STATUS_SUCCESS ? cudnnSetConvolutionMathType(*convolution, CUDNN_FMA_MATH) : status;
}

#ifdef __cplusplus
}
#endif
#endif
