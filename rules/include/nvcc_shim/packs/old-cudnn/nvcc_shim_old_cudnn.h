/* The calls of cuDNN 2 to 5 whose parameters have changed since. The current forms keep working beside them. They are
 * opt-in because they overload live names, which breaks code that takes such a function's type. */
#ifndef NVCC_SHIM_OLD_CUDNN_H
#define NVCC_SHIM_OLD_CUDNN_H
#ifdef __GNUC__
#pragma GCC system_header
#endif

#define cudnnAddTensor_v3 cudnnAddTensor
#define cudnnActivationForward_v4 cudnnActivationForward
#define cudnnActivationBackward_v4 cudnnActivationBackward
#define cudnnConvolutionBackwardData_v3 cudnnConvolutionBackwardData
#define cudnnConvolutionBackwardFilter_v3 cudnnConvolutionBackwardFilter
#define cudnnSetConvolution2dDescriptor_v4 cudnnSetConvolution2dDescriptor
#define cudnnSetConvolution2dDescriptor_v5 cudnnSetConvolution2dDescriptor
#define cudnnSetFilter4dDescriptor_v4 cudnnSetFilter4dDescriptor
#define cudnnSetPooling2dDescriptor_v4 cudnnSetPooling2dDescriptor

typedef enum {
    CUDNN_ADD_IMAGE = 0,
    CUDNN_ADD_SAME_HW = 0,
    CUDNN_ADD_FEATURE_MAP = 1,
    CUDNN_ADD_SAME_CHW = 1,
    CUDNN_ADD_SAME_C = 2,
    CUDNN_ADD_FULL_TENSOR = 3
} cudnnAddMode_t;

/* In C++ an old form is an overload of the current one. In C it has its own name, which the macros below select. */
#ifdef __cplusplus
#define NVCC_SHIM_OLD(name) name
extern "C++" {
#else
#define NVCC_SHIM_OLD(name) nvcc_shim_old_##name
#endif

static __inline cudnnStatus_t NVCC_SHIM_OLD(cudnnSetFilter4dDescriptor)(cudnnFilterDescriptor_t filter,
                                                                        cudnnDataType_t type, int k, int c, int h,
                                                                        int w) {
    return cudnnSetFilter4dDescriptor(filter, type, CUDNN_TENSOR_NCHW, k, c, h, w);
}

static __inline cudnnStatus_t NVCC_SHIM_OLD(cudnnSetPooling2dDescriptor)(cudnnPoolingDescriptor_t pooling,
                                                                         cudnnPoolingMode_t mode, int height, int width,
                                                                         int pad_y, int pad_x, int stride_y,
                                                                         int stride_x) {
    return cudnnSetPooling2dDescriptor(pooling, mode, CUDNN_PROPAGATE_NAN, height, width, pad_y, pad_x, stride_y,
                                       stride_x);
}

/* The arithmetic used to follow the data. Choosing an algorithm for double data raises it from float. */
static __inline cudnnStatus_t NVCC_SHIM_OLD(cudnnSetConvolution2dDescriptor)(cudnnConvolutionDescriptor_t convolution,
                                                                             int pad_y, int pad_x, int stride_y,
                                                                             int stride_x, int dilation_y,
                                                                             int dilation_x,
                                                                             cudnnConvolutionMode_t mode) {
    cudnnStatus_t status = cudnnSetConvolution2dDescriptor(convolution, pad_y, pad_x, stride_y, stride_x, dilation_y,
                                                           dilation_x, mode, CUDNN_DATA_FLOAT);
    return status == CUDNN_STATUS_SUCCESS ? cudnnSetConvolutionMathType(convolution, CUDNN_FMA_MATH) : status;
}

/* Each mode required the bias to have size 1 where it is repeated, which is how cuDNN now knows to repeat it. */
static __inline cudnnStatus_t NVCC_SHIM_OLD(cudnnAddTensor)(cudnnHandle_t handle, cudnnAddMode_t mode,
                                                            const void *alpha, cudnnTensorDescriptor_t bias_shape,
                                                            const void *bias, const void *beta,
                                                            cudnnTensorDescriptor_t sum_shape, void *sum) {
    (void)mode;
    return cudnnAddTensor(handle, alpha, bias_shape, bias, beta, sum_shape, sum);
}

static __inline cudnnStatus_t
NVCC_SHIM_OLD(cudnnConvolutionBackwardData)(cudnnHandle_t handle, const void *alpha, cudnnFilterDescriptor_t filter,
                                            const void *weights, cudnnTensorDescriptor_t dy_shape, const void *dy,
                                            cudnnConvolutionDescriptor_t convolution, const void *beta,
                                            cudnnTensorDescriptor_t dx_shape, void *dx) {
    return cudnnConvolutionBackwardData(handle, alpha, filter, weights, dy_shape, dy, convolution,
                                        CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, 0, 0, beta, dx_shape, dx);
}

static __inline cudnnStatus_t
NVCC_SHIM_OLD(cudnnConvolutionBackwardFilter)(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t x_shape,
                                              const void *x, cudnnTensorDescriptor_t dy_shape, const void *dy,
                                              cudnnConvolutionDescriptor_t convolution, const void *beta,
                                              cudnnFilterDescriptor_t filter, void *gradient) {
    return cudnnConvolutionBackwardFilter(handle, alpha, x_shape, x, dy_shape, dy, convolution,
                                          CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, 0, 0, beta, filter, gradient);
}

/* Returns the status of `call`, made with a descriptor named `activation` that stands for `mode`. */
#define NVCC_SHIM_RETURN_WITH_ACTIVATION(mode, call)                                                                   \
    cudnnActivationDescriptor_t activation;                                                                            \
    cudnnStatus_t status = cudnnCreateActivationDescriptor(&activation);                                               \
    if (status != CUDNN_STATUS_SUCCESS)                                                                                \
        return status;                                                                                                 \
    status = cudnnSetActivationDescriptor(activation, mode, CUDNN_PROPAGATE_NAN, 0);                                   \
    if (status == CUDNN_STATUS_SUCCESS)                                                                                \
        status = call;                                                                                                 \
    cudnnDestroyActivationDescriptor(activation);                                                                      \
    return status

static __inline cudnnStatus_t NVCC_SHIM_OLD(cudnnActivationForward)(cudnnHandle_t handle, cudnnActivationMode_t mode,
                                                                    const void *alpha, cudnnTensorDescriptor_t x_shape,
                                                                    const void *x, const void *beta,
                                                                    cudnnTensorDescriptor_t y_shape, void *y) {
    NVCC_SHIM_RETURN_WITH_ACTIVATION(mode,
                                     cudnnActivationForward(handle, activation, alpha, x_shape, x, beta, y_shape, y));
}

static __inline cudnnStatus_t NVCC_SHIM_OLD(cudnnActivationBackward)(cudnnHandle_t handle, cudnnActivationMode_t mode,
                                                                     const void *alpha, cudnnTensorDescriptor_t y_shape,
                                                                     const void *y, cudnnTensorDescriptor_t dy_shape,
                                                                     const void *dy, cudnnTensorDescriptor_t x_shape,
                                                                     const void *x, const void *beta,
                                                                     cudnnTensorDescriptor_t dx_shape, void *dx) {
    NVCC_SHIM_RETURN_WITH_ACTIVATION(mode, cudnnActivationBackward(handle, activation, alpha, y_shape, y, dy_shape, dy,
                                                                   x_shape, x, beta, dx_shape, dx));
}

#ifdef __cplusplus
}
#else
#define NVCC_SHIM_14TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, ...) n
#define NVCC_SHIM_COUNT(...) NVCC_SHIM_14TH(__VA_ARGS__, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define NVCC_SHIM_OLD_IF(is_old, name) __builtin_choose_expr(is_old, nvcc_shim_old_##name, name)
#define NVCC_SHIM_BY_COUNT(name, old_count, ...)                                                                       \
    NVCC_SHIM_OLD_IF(NVCC_SHIM_COUNT(__VA_ARGS__) == old_count, name)(__VA_ARGS__)
#define NVCC_SHIM_BY_MODE(name, handle, mode, ...)                                                                     \
    NVCC_SHIM_OLD_IF(!__builtin_types_compatible_p(__typeof__(mode), cudnnActivationDescriptor_t), name)               \
    (handle, mode, __VA_ARGS__)

#define cudnnSetFilter4dDescriptor(...) NVCC_SHIM_BY_COUNT(cudnnSetFilter4dDescriptor, 6, __VA_ARGS__)
#define cudnnSetPooling2dDescriptor(...) NVCC_SHIM_BY_COUNT(cudnnSetPooling2dDescriptor, 8, __VA_ARGS__)
#define cudnnSetConvolution2dDescriptor(...) NVCC_SHIM_BY_COUNT(cudnnSetConvolution2dDescriptor, 8, __VA_ARGS__)
#define cudnnAddTensor(...) NVCC_SHIM_BY_COUNT(cudnnAddTensor, 8, __VA_ARGS__)
#define cudnnConvolutionBackwardData(...) NVCC_SHIM_BY_COUNT(cudnnConvolutionBackwardData, 10, __VA_ARGS__)
#define cudnnConvolutionBackwardFilter(...) NVCC_SHIM_BY_COUNT(cudnnConvolutionBackwardFilter, 10, __VA_ARGS__)
#define cudnnActivationForward(...) NVCC_SHIM_BY_MODE(cudnnActivationForward, __VA_ARGS__)
#define cudnnActivationBackward(...) NVCC_SHIM_BY_MODE(cudnnActivationBackward, __VA_ARGS__)
#endif

#endif
