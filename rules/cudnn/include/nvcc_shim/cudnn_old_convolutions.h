/* Convolutions whose arithmetic follows their data, and gradients without an algorithm. Part of the old-cudnn pack. */
#ifndef NVCC_SHIM_CUDNN_OLD_CONVOLUTIONS_H
#define NVCC_SHIM_CUDNN_OLD_CONVOLUTIONS_H
#ifdef __GNUC__
#pragma GCC system_header
#endif

/* Every call below brings a convolution and its filter together, and takes the convolution through this. */
static __inline cudnnConvolutionDescriptor_t nvcc_shim_cudnn_typed(cudnnConvolutionDescriptor_t convolution,
                                                                   cudnnFilterDescriptor_t filter) {
    if (nvcc_shim_cudnn_holds(filter, CUDNN_DATA_DOUBLE))
        nvcc_shim_cudnn_use_double(convolution);
    return convolution;
}

/* Defines one pass's calls. First, Second and Last say which descriptors are tensors, and `weights` names the filter.
 */
#define NVCC_SHIM_CUDNN_PASS(Pass, Short, First, Second, Last, weights)                                                \
    static __inline cudnnStatus_t nvcc_shim_cudnn_workspace_##Short(                                                   \
        cudnnHandle_t handle, cudnn##First##Descriptor_t first, cudnn##Second##Descriptor_t second,                    \
        cudnnConvolutionDescriptor_t convolution, cudnn##Last##Descriptor_t last,                                      \
        cudnnConvolution##Short##Algo_t algorithm, size_t *bytes) {                                                    \
        return cudnnGetConvolution##Pass##WorkspaceSize(                                                               \
            handle, first, second, nvcc_shim_cudnn_typed(convolution, weights), last, algorithm, bytes);               \
    }                                                                                                                  \
    static __inline cudnnStatus_t nvcc_shim_cudnn_find_##Short(                                                        \
        cudnnHandle_t handle, cudnn##First##Descriptor_t first, cudnn##Second##Descriptor_t second,                    \
        cudnnConvolutionDescriptor_t convolution, cudnn##Last##Descriptor_t last, int room, int *count,                \
        cudnnConvolution##Short##AlgoPerf_t *ranking) {                                                                \
        return cudnnFindConvolution##Pass##Algorithm(                                                                  \
            handle, first, second, nvcc_shim_cudnn_typed(convolution, weights), last, room, count, ranking);           \
    }                                                                                                                  \
    static __inline cudnnStatus_t nvcc_shim_cudnn_find_ex_##Short(                                                     \
        cudnnHandle_t handle, cudnn##First##Descriptor_t first, const void *first_data,                                \
        cudnn##Second##Descriptor_t second, const void *second_data, cudnnConvolutionDescriptor_t convolution,         \
        cudnn##Last##Descriptor_t last, void *result, int room, int *count,                                            \
        cudnnConvolution##Short##AlgoPerf_t *ranking, void *workspace, size_t bytes) {                                 \
        return cudnnFindConvolution##Pass##AlgorithmEx(handle, first, first_data, second, second_data,                 \
                                                       nvcc_shim_cudnn_typed(convolution, weights), last, result,      \
                                                       room, count, ranking, workspace, bytes);                        \
    }                                                                                                                  \
    static __inline cudnnStatus_t nvcc_shim_cudnn_run_##Short(                                                         \
        cudnnHandle_t handle, const void *alpha, cudnn##First##Descriptor_t first, const void *first_data,             \
        cudnn##Second##Descriptor_t second, const void *second_data, cudnnConvolutionDescriptor_t convolution,         \
        cudnnConvolution##Short##Algo_t algorithm, void *workspace, size_t bytes, const void *beta,                    \
        cudnn##Last##Descriptor_t last, void *result) {                                                                \
        return cudnnConvolution##Pass(handle, alpha, first, first_data, second, second_data,                           \
                                      nvcc_shim_cudnn_typed(convolution, weights), algorithm, workspace, bytes, beta,  \
                                      last, result);                                                                   \
    }

NVCC_SHIM_CUDNN_PASS(Forward, Fwd, Tensor, Filter, Tensor, second)
NVCC_SHIM_CUDNN_PASS(BackwardData, BwdData, Filter, Tensor, Tensor, first)
NVCC_SHIM_CUDNN_PASS(BackwardFilter, BwdFilter, Tensor, Tensor, Filter, last)

/* cuDNN 2 had one algorithm for each gradient, with no workspace: today's number 0. */
static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(nvcc_shim_cudnn_run_BwdData)(
    cudnnHandle_t handle, const void *alpha, cudnnFilterDescriptor_t filter, const void *weights,
    cudnnTensorDescriptor_t dy_shape, const void *dy, cudnnConvolutionDescriptor_t convolution, const void *beta,
    cudnnTensorDescriptor_t dx_shape, void *dx) {
    return nvcc_shim_cudnn_run_BwdData(handle, alpha, filter, weights, dy_shape, dy, convolution,
                                       CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, 0, 0, beta, dx_shape, dx);
}

static __inline cudnnStatus_t NVCC_SHIM_CUDNN_OLD(nvcc_shim_cudnn_run_BwdFilter)(
    cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t x_shape, const void *x,
    cudnnTensorDescriptor_t dy_shape, const void *dy, cudnnConvolutionDescriptor_t convolution, const void *beta,
    cudnnFilterDescriptor_t filter, void *gradient) {
    return nvcc_shim_cudnn_run_BwdFilter(handle, alpha, x_shape, x, dy_shape, dy, convolution,
                                         CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, 0, 0, beta, filter, gradient);
}

#ifdef __cplusplus
#define cudnnConvolutionBackwardData(...) nvcc_shim_cudnn_run_BwdData(__VA_ARGS__)
#define cudnnConvolutionBackwardFilter(...) nvcc_shim_cudnn_run_BwdFilter(__VA_ARGS__)
#else
#define cudnnConvolutionBackwardData(...) NVCC_SHIM_CUDNN_EITHER(nvcc_shim_cudnn_run_BwdData, 10, __VA_ARGS__)
#define cudnnConvolutionBackwardFilter(...) NVCC_SHIM_CUDNN_EITHER(nvcc_shim_cudnn_run_BwdFilter, 10, __VA_ARGS__)
#endif
#define cudnnConvolutionForward(...) nvcc_shim_cudnn_run_Fwd(__VA_ARGS__)
#define cudnnGetConvolutionForwardWorkspaceSize(...) nvcc_shim_cudnn_workspace_Fwd(__VA_ARGS__)
#define cudnnGetConvolutionBackwardDataWorkspaceSize(...) nvcc_shim_cudnn_workspace_BwdData(__VA_ARGS__)
#define cudnnGetConvolutionBackwardFilterWorkspaceSize(...) nvcc_shim_cudnn_workspace_BwdFilter(__VA_ARGS__)
#define cudnnFindConvolutionForwardAlgorithm(...) nvcc_shim_cudnn_find_Fwd(__VA_ARGS__)
#define cudnnFindConvolutionBackwardDataAlgorithm(...) nvcc_shim_cudnn_find_BwdData(__VA_ARGS__)
#define cudnnFindConvolutionBackwardFilterAlgorithm(...) nvcc_shim_cudnn_find_BwdFilter(__VA_ARGS__)
#define cudnnFindConvolutionForwardAlgorithmEx(...) nvcc_shim_cudnn_find_ex_Fwd(__VA_ARGS__)
#define cudnnFindConvolutionBackwardDataAlgorithmEx(...) nvcc_shim_cudnn_find_ex_BwdData(__VA_ARGS__)
#define cudnnFindConvolutionBackwardFilterAlgorithmEx(...) nvcc_shim_cudnn_find_ex_BwdFilter(__VA_ARGS__)

#define cudnnConvolutionBackwardData_v2 cudnnConvolutionBackwardData
#define cudnnConvolutionBackwardData_v3 cudnnConvolutionBackwardData
#define cudnnConvolutionBackwardFilter_v2 cudnnConvolutionBackwardFilter
#define cudnnConvolutionBackwardFilter_v3 cudnnConvolutionBackwardFilter

#endif
