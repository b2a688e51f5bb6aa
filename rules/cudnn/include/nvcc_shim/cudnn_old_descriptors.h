/* Filters without a layout, pooling without a NaN mode, and convolutions without a type. Part of the old-cudnn pack. */
#ifndef NVCC_SHIM_CUDNN_OLD_DESCRIPTORS_H
#define NVCC_SHIM_CUDNN_OLD_DESCRIPTORS_H
#ifdef __GNUC__
#pragma GCC system_header
#endif

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnSetFilter4dDescriptor)(cudnnFilterDescriptor_t filter,
                                                                              cudnnDataType_t type, int k, int c, int h,
                                                                              int w) {
    return cudnnSetFilter4dDescriptor(filter, type, CUDNN_TENSOR_NCHW, k, c, h, w);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnGetFilter4dDescriptor)(cudnnFilterDescriptor_t filter,
                                                                              cudnnDataType_t *type, int *k, int *c,
                                                                              int *h, int *w) {
    cudnnTensorFormat_t format;
    return cudnnGetFilter4dDescriptor(filter, type, &format, k, c, h, w);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnSetFilterNdDescriptor)(cudnnFilterDescriptor_t filter,
                                                                              cudnnDataType_t type, int rank,
                                                                              const int *sizes) {
    return cudnnSetFilterNdDescriptor(filter, type, CUDNN_TENSOR_NCHW, rank, sizes);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnGetFilterNdDescriptor)(cudnnFilterDescriptor_t filter, int room,
                                                                              cudnnDataType_t *type, int *rank,
                                                                              int *sizes) {
    cudnnTensorFormat_t format;
    return cudnnGetFilterNdDescriptor(filter, room, type, &format, rank, sizes);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnSetPooling2dDescriptor)(cudnnPoolingDescriptor_t pooling,
                                                                               cudnnPoolingMode_t mode, int height,
                                                                               int width, int pad_y, int pad_x,
                                                                               int stride_y, int stride_x) {
    return cudnnSetPooling2dDescriptor(pooling, mode, CUDNN_PROPAGATE_NAN, height, width, pad_y, pad_x, stride_y,
                                       stride_x);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnGetPooling2dDescriptor)(cudnnPoolingDescriptor_t pooling,
                                                                               cudnnPoolingMode_t *mode, int *height,
                                                                               int *width, int *pad_y, int *pad_x,
                                                                               int *stride_y, int *stride_x) {
    cudnnNanPropagation_t nan_mode;
    return cudnnGetPooling2dDescriptor(pooling, mode, &nan_mode, height, width, pad_y, pad_x, stride_y, stride_x);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnSetPoolingNdDescriptor)(cudnnPoolingDescriptor_t pooling,
                                                                               cudnnPoolingMode_t mode, int rank,
                                                                               const int *window, const int *pad,
                                                                               const int *stride) {
    return cudnnSetPoolingNdDescriptor(pooling, mode, CUDNN_PROPAGATE_NAN, rank, window, pad, stride);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnGetPoolingNdDescriptor)(cudnnPoolingDescriptor_t pooling,
                                                                               int room, cudnnPoolingMode_t *mode,
                                                                               int *rank, int *window, int *pad,
                                                                               int *stride) {
    cudnnNanPropagation_t nan_mode;
    return cudnnGetPoolingNdDescriptor(pooling, room, mode, &nan_mode, rank, window, pad, stride);
}

/* These two have today's parameters, but come from before TF32. */
static __inline cudnnStatus_t nvcc_shim_cudnn_set_convolution_2d(cudnnConvolutionDescriptor_t convolution, int pad_y,
                                                                 int pad_x, int stride_y, int stride_x, int dilation_y,
                                                                 int dilation_x, cudnnConvolutionMode_t mode,
                                                                 cudnnDataType_t type) {
    cudnnStatus_t status = cudnnSetConvolution2dDescriptor(convolution, pad_y, pad_x, stride_y, stride_x, dilation_y,
                                                           dilation_x, mode, type);
    return status == CUDNN_STATUS_SUCCESS ? nvcc_shim_cudnn_forbid_tf32(convolution) : status;
}

static __inline cudnnStatus_t nvcc_shim_cudnn_set_convolution_nd(cudnnConvolutionDescriptor_t convolution, int rank,
                                                                 const int *pad, const int *stride, const int *dilation,
                                                                 cudnnConvolutionMode_t mode, cudnnDataType_t type) {
    cudnnStatus_t status = cudnnSetConvolutionNdDescriptor(convolution, rank, pad, stride, dilation, mode, type);
    return status == CUDNN_STATUS_SUCCESS ? nvcc_shim_cudnn_forbid_tf32(convolution) : status;
}

/* The arithmetic used to follow the data. It is raised from float when the descriptor first meets double data. */
static __inline cudnnStatus_t
NVCC_SHIM_CUDNN_OLD(cudnnSetConvolution2dDescriptor)(cudnnConvolutionDescriptor_t convolution, int pad_y, int pad_x,
                                                     int stride_y, int stride_x, int dilation_y, int dilation_x,
                                                     cudnnConvolutionMode_t mode) {
    return nvcc_shim_cudnn_set_convolution_2d(convolution, pad_y, pad_x, stride_y, stride_x, dilation_y, dilation_x,
                                              mode, CUDNN_DATA_FLOAT);
}

static __inline cudnnStatus_t
NVCC_SHIM_CUDNN_OLD(cudnnSetConvolutionNdDescriptor)(cudnnConvolutionDescriptor_t convolution, int rank, const int *pad,
                                                     const int *stride, const int *dilation,
                                                     cudnnConvolutionMode_t mode) {
    return nvcc_shim_cudnn_set_convolution_nd(convolution, rank, pad, stride, dilation, mode, CUDNN_DATA_FLOAT);
}

static __inline cudnnStatus_t
NVCC_SHIM_CUDNN_OLD(cudnnGetConvolution2dDescriptor)(cudnnConvolutionDescriptor_t convolution, int *pad_y, int *pad_x,
                                                     int *stride_y, int *stride_x, int *dilation_y, int *dilation_x,
                                                     cudnnConvolutionMode_t *mode) {
    cudnnDataType_t type;
    return cudnnGetConvolution2dDescriptor(convolution, pad_y, pad_x, stride_y, stride_x, dilation_y, dilation_x, mode,
                                           &type);
}

static __inline cudnnStatus_t
NVCC_SHIM_CUDNN_OLD(cudnnGetConvolutionNdDescriptor)(cudnnConvolutionDescriptor_t convolution, int room, int *rank,
                                                     int *pad, int *stride, int *dilation,
                                                     cudnnConvolutionMode_t *mode) {
    cudnnDataType_t type;
    return cudnnGetConvolutionNdDescriptor(convolution, room, rank, pad, stride, dilation, mode, &type);
}

#ifndef __cplusplus
#define cudnnSetFilter4dDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnSetFilter4dDescriptor, 6, __VA_ARGS__)
#define cudnnGetFilter4dDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnGetFilter4dDescriptor, 6, __VA_ARGS__)
#define cudnnSetFilterNdDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnSetFilterNdDescriptor, 4, __VA_ARGS__)
#define cudnnGetFilterNdDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnGetFilterNdDescriptor, 5, __VA_ARGS__)
#define cudnnSetPooling2dDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnSetPooling2dDescriptor, 8, __VA_ARGS__)
#define cudnnGetPooling2dDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnGetPooling2dDescriptor, 8, __VA_ARGS__)
#define cudnnSetPoolingNdDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnSetPoolingNdDescriptor, 6, __VA_ARGS__)
#define cudnnGetPoolingNdDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnGetPoolingNdDescriptor, 7, __VA_ARGS__)
#define cudnnSetConvolution2dDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnSetConvolution2dDescriptor, 8, __VA_ARGS__)
#define cudnnGetConvolution2dDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnGetConvolution2dDescriptor, 8, __VA_ARGS__)
#define cudnnSetConvolutionNdDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnSetConvolutionNdDescriptor, 6, __VA_ARGS__)
#define cudnnGetConvolutionNdDescriptor(...) NVCC_SHIM_CUDNN_EITHER(cudnnGetConvolutionNdDescriptor, 7, __VA_ARGS__)
#endif

/* For a release or two, each form also had a numbered name. Its arguments tell which form is meant. */
#define cudnnSetFilter4dDescriptor_v3 cudnnSetFilter4dDescriptor
#define cudnnSetFilter4dDescriptor_v4 cudnnSetFilter4dDescriptor
#define cudnnGetFilter4dDescriptor_v3 cudnnGetFilter4dDescriptor
#define cudnnGetFilter4dDescriptor_v4 cudnnGetFilter4dDescriptor
#define cudnnSetFilterNdDescriptor_v3 cudnnSetFilterNdDescriptor
#define cudnnSetFilterNdDescriptor_v4 cudnnSetFilterNdDescriptor
#define cudnnGetFilterNdDescriptor_v3 cudnnGetFilterNdDescriptor
#define cudnnGetFilterNdDescriptor_v4 cudnnGetFilterNdDescriptor
#define cudnnSetPooling2dDescriptor_v3 cudnnSetPooling2dDescriptor
#define cudnnSetPooling2dDescriptor_v4 cudnnSetPooling2dDescriptor
#define cudnnGetPooling2dDescriptor_v3 cudnnGetPooling2dDescriptor
#define cudnnGetPooling2dDescriptor_v4 cudnnGetPooling2dDescriptor
#define cudnnSetPoolingNdDescriptor_v3 cudnnSetPoolingNdDescriptor
#define cudnnSetPoolingNdDescriptor_v4 cudnnSetPoolingNdDescriptor
#define cudnnGetPoolingNdDescriptor_v3 cudnnGetPoolingNdDescriptor
#define cudnnGetPoolingNdDescriptor_v4 cudnnGetPoolingNdDescriptor
#define cudnnSetConvolution2dDescriptor_v4 cudnnSetConvolution2dDescriptor
#define cudnnSetConvolution2dDescriptor_v5 nvcc_shim_cudnn_set_convolution_2d
#define cudnnGetConvolution2dDescriptor_v4 cudnnGetConvolution2dDescriptor
#define cudnnGetConvolution2dDescriptor_v5 cudnnGetConvolution2dDescriptor
#define cudnnSetConvolutionNdDescriptor_v2 cudnnSetConvolutionNdDescriptor
#define cudnnSetConvolutionNdDescriptor_v3 nvcc_shim_cudnn_set_convolution_nd
#define cudnnGetConvolutionNdDescriptor_v2 cudnnGetConvolutionNdDescriptor
#define cudnnGetConvolutionNdDescriptor_v3 cudnnGetConvolutionNdDescriptor

#endif
