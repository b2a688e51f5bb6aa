/* Adding a bias by a mode, and activations without a descriptor. Part of the old-cudnn pack. */
#ifndef NVCC_SHIM_CUDNN_OLD_LAYERS_H
#define NVCC_SHIM_CUDNN_OLD_LAYERS_H
#ifdef __GNUC__
#pragma GCC system_header
#endif

typedef enum {
    CUDNN_ADD_IMAGE = 0,
    CUDNN_ADD_SAME_HW = 0,
    CUDNN_ADD_FEATURE_MAP = 1,
    CUDNN_ADD_SAME_CHW = 1,
    CUDNN_ADD_SAME_C = 2,
    CUDNN_ADD_FULL_TENSOR = 3
} cudnnAddMode_t;

/* Each mode required the bias to have size 1 where it is repeated, which is how cuDNN now knows to repeat it. */
static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnAddTensor)(cudnnHandle_t handle, cudnnAddMode_t mode,
                                                                  const void *alpha, cudnnTensorDescriptor_t bias_shape,
                                                                  const void *bias, const void *beta,
                                                                  cudnnTensorDescriptor_t sum_shape, void *sum) {
    (void)mode;
    return cudnnAddTensor(handle, alpha, bias_shape, bias, beta, sum_shape, sum);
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

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnActivationForward)(cudnnHandle_t handle,
                                                                          cudnnActivationMode_t mode, const void *alpha,
                                                                          cudnnTensorDescriptor_t x_shape,
                                                                          const void *x, const void *beta,
                                                                          cudnnTensorDescriptor_t y_shape, void *y) {
    NVCC_SHIM_RETURN_WITH_ACTIVATION(mode,
                                     cudnnActivationForward(handle, activation, alpha, x_shape, x, beta, y_shape, y));
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(cudnnActivationBackward)(
    cudnnHandle_t handle, cudnnActivationMode_t mode, const void *alpha, cudnnTensorDescriptor_t y_shape, const void *y,
    cudnnTensorDescriptor_t dy_shape, const void *dy, cudnnTensorDescriptor_t x_shape, const void *x, const void *beta,
    cudnnTensorDescriptor_t dx_shape, void *dx) {
    NVCC_SHIM_RETURN_WITH_ACTIVATION(mode, cudnnActivationBackward(handle, activation, alpha, y_shape, y, dy_shape, dy,
                                                                   x_shape, x, beta, dx_shape, dx));
}

#ifndef __cplusplus
#define NVCC_SHIM_CUDNN_BY_MODE(name, handle, mode, ...)                                                               \
    __builtin_choose_expr(__builtin_classify_type(mode) == __builtin_classify_type(0), nvcc_shim_old_##name,           \
                          name)(handle, mode, __VA_ARGS__)
#define cudnnAddTensor(...) NVCC_SHIM_CUDNN_EITHER(cudnnAddTensor, 8, __VA_ARGS__)
#define cudnnActivationForward(...) NVCC_SHIM_CUDNN_BY_MODE(cudnnActivationForward, __VA_ARGS__)
#define cudnnActivationBackward(...) NVCC_SHIM_CUDNN_BY_MODE(cudnnActivationBackward, __VA_ARGS__)
#endif

#define cudnnAddTensor_v2 cudnnAddTensor
#define cudnnAddTensor_v3 cudnnAddTensor
#define cudnnActivationForward_v3 cudnnActivationForward
#define cudnnActivationForward_v4 cudnnActivationForward
#define cudnnActivationBackward_v3 cudnnActivationBackward
#define cudnnActivationBackward_v4 cudnnActivationBackward

#ifndef CUDNN_POOLING_AVERAGE
#define CUDNN_POOLING_AVERAGE CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
#endif

#endif
