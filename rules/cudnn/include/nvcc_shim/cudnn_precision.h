/* Keeps a convolution's arithmetic as precise as it was in the cuDNN that the caller was written for. */
#ifndef NVCC_SHIM_CUDNN_PRECISION_H
#define NVCC_SHIM_CUDNN_PRECISION_H
#include <nvcc_shim/library_function.h>
#ifdef __GNUC__
#pragma GCC system_header
#endif

/* Up to cuDNN 7, float data was multiplied as float unless the caller allowed conversion. Since 8 the default is TF32,
 * with 10 bits of mantissa, on GPUs that have it. */
NVCC_SHIM_LIBRARY_HELPER cudnnStatus_t nvcc_shim_cudnn_forbid_tf32(cudnnConvolutionDescriptor_t convolution) {
    cudnnMathType_t math;
    cudnnStatus_t status = cudnnGetConvolutionMathType(convolution, &math);
#if CUDNN_MAJOR >= 8
    if (status == CUDNN_STATUS_SUCCESS && math != CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION)
        return cudnnSetConvolutionMathType(convolution, CUDNN_FMA_MATH);
#endif
    return status;
}

/* Up to cuDNN 5 a convolution's descriptor needed no type of its own: double data meant double arithmetic. cuDNN has no
 * other arithmetic for double data, so this changes no call that would have worked. */
NVCC_SHIM_LIBRARY_HELPER cudnnStatus_t nvcc_shim_cudnn_use_double(cudnnConvolutionDescriptor_t convolution) {
    int rank, pad[CUDNN_DIM_MAX], stride[CUDNN_DIM_MAX], dilation[CUDNN_DIM_MAX];
    cudnnConvolutionMode_t mode;
    cudnnDataType_t type;
    cudnnStatus_t status =
        cudnnGetConvolutionNdDescriptor(convolution, CUDNN_DIM_MAX - 2, &rank, pad, stride, dilation, &mode, &type);
    if (status != CUDNN_STATUS_SUCCESS || type == CUDNN_DATA_DOUBLE)
        return status;
    return cudnnSetConvolutionNdDescriptor(convolution, rank, pad, stride, dilation, mode, CUDNN_DATA_DOUBLE);
}

/* A faulty descriptor is left for the caller's own call to report. */
NVCC_SHIM_LIBRARY_HELPER int nvcc_shim_cudnn_holds(cudnnFilterDescriptor_t filter, cudnnDataType_t wanted) {
    int rank, sizes[CUDNN_DIM_MAX];
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    return cudnnGetFilterNdDescriptor(filter, CUDNN_DIM_MAX, &type, &format, &rank, sizes) == CUDNN_STATUS_SUCCESS &&
           type == wanted;
}

NVCC_SHIM_LIBRARY_HELPER cudnnStatus_t nvcc_shim_cudnn_keep_precision(cudnnConvolutionDescriptor_t convolution,
                                                                      cudnnFilterDescriptor_t filter) {
    if (nvcc_shim_cudnn_holds(filter, CUDNN_DATA_FLOAT))
        return nvcc_shim_cudnn_forbid_tf32(convolution);
    if (nvcc_shim_cudnn_holds(filter, CUDNN_DATA_DOUBLE))
        return nvcc_shim_cudnn_use_double(convolution);
    return CUDNN_STATUS_SUCCESS;
}

#endif
