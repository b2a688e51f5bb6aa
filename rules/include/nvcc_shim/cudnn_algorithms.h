/* cudnnGetConvolution*Algorithm and their preferences, which cuDNN 8 removed. The shadow's cudnn.h ends with this. */
#if !defined(NVCC_SHIM_CUDNN_ALGORITHMS_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 8 && !defined(NVCC_SHIM_OWN_CUDNN)
#define NVCC_SHIM_CUDNN_ALGORITHMS_H
#include <nvcc_shim/library_function.h>
#ifdef __GNUC__
#pragma GCC system_header
#endif

/* The old-cudnn pack shows itself by putting its header on the search path. */
#if defined(__has_include) && !defined(NVCC_SHIM_OLD_CUDNN)
#if __has_include(<nvcc_shim_old_cudnn.h>)
#define NVCC_SHIM_OLD_CUDNN
#endif
#endif

/* A project that has made macros of these names has its own substitutes. */
#if !defined(CUDNN_CONVOLUTION_FWD_NO_WORKSPACE) && !defined(CUDNN_CONVOLUTION_FWD_PREFER_FASTEST) &&                  \
    !defined(CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT) && !defined(cudnnConvolutionFwdPreference_t)
typedef enum {
    CUDNN_CONVOLUTION_FWD_NO_WORKSPACE,
    CUDNN_CONVOLUTION_FWD_PREFER_FASTEST,
    CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT
} cudnnConvolutionFwdPreference_t;
typedef enum {
    CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE,
    CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST,
    CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT
} cudnnConvolutionBwdDataPreference_t;
typedef enum {
    CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE,
    CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST,
    CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT
} cudnnConvolutionBwdFilterPreference_t;
#endif

#ifdef NVCC_SHIM_OLD_CUDNN
/* Up to cuDNN 5 a convolution's descriptor had no type of its own: double data meant double arithmetic. */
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
#endif

/* Up to cuDNN 7, float data was multiplied as float unless the caller allowed conversion. Since 8 the default is TF32,
 * with 10 bits of mantissa, on GPUs that have it. */
NVCC_SHIM_LIBRARY_HELPER cudnnStatus_t nvcc_shim_cudnn_keep_precision(cudnnConvolutionDescriptor_t convolution,
                                                                      cudnnFilterDescriptor_t filter) {
    int rank, sizes[CUDNN_DIM_MAX];
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    cudnnMathType_t math;
    cudnnStatus_t status = cudnnGetFilterNdDescriptor(filter, CUDNN_DIM_MAX, &type, &format, &rank, sizes);
#ifdef NVCC_SHIM_OLD_CUDNN
    if (status == CUDNN_STATUS_SUCCESS && type == CUDNN_DATA_DOUBLE)
        return nvcc_shim_cudnn_use_double(convolution);
#endif
    if (status != CUDNN_STATUS_SUCCESS || type != CUDNN_DATA_FLOAT)
        return status;
    status = cudnnGetConvolutionMathType(convolution, &math);
    if (status != CUDNN_STATUS_SUCCESS || math == CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION)
        return status;
    return cudnnSetConvolutionMathType(convolution, CUDNN_FMA_MATH);
}

/* Defines cudnnGetConvolution<Pass>Algorithm: the first algorithm in cuDNN's ranking whose workspace is allowed.
 * The ranking lists an algorithm once per math type, so the workspace is asked for anew, for the descriptor's own.
 * Preferences are 0 (no workspace), 1 (any) and 2 (up to the limit) in every pass. */
#define NVCC_SHIM_CUDNN_CHOOSER(Pass, Algo, Perf, count, First, Second, Last, filter)                                  \
    NVCC_SHIM_LIBRARY_FUNCTION cudnnStatus_t cudnnGetConvolution##Pass##Algorithm(                                     \
        NVCC_SHIM_ANY(cudnnHandle_t) handle, First first, Second second, cudnnConvolutionDescriptor_t convolution,     \
        Last last, int preference, size_t limit, Algo *algorithm) {                                                    \
        Perf ranking[2 * count];                                                                                       \
        int ranked = 0, i;                                                                                             \
        cudnnStatus_t status;                                                                                          \
        if (!algorithm || preference < 0 || preference > 2)                                                            \
            return CUDNN_STATUS_BAD_PARAM;                                                                             \
        *algorithm = (Algo)0;                                                                                          \
        status = nvcc_shim_cudnn_keep_precision(convolution, filter);                                                  \
        if (status == CUDNN_STATUS_SUCCESS)                                                                            \
            status = cudnnGetConvolution##Pass##Algorithm_v7(handle, first, second, convolution, last, 2 * count,      \
                                                             &ranked, ranking);                                        \
        if (status != CUDNN_STATUS_SUCCESS)                                                                            \
            return status;                                                                                             \
        for (i = 0; i < ranked; i++) {                                                                                 \
            size_t needed = 0;                                                                                         \
            if (ranking[i].status != CUDNN_STATUS_SUCCESS)                                                             \
                continue;                                                                                              \
            status = cudnnGetConvolution##Pass##WorkspaceSize(handle, first, second, convolution, last,                \
                                                              ranking[i].algo, &needed);                               \
            if (status == CUDNN_STATUS_SUCCESS && (preference == 1 || needed <= (preference == 2 ? limit : 0))) {      \
                *algorithm = ranking[i].algo;                                                                          \
                return status;                                                                                         \
            }                                                                                                          \
        }                                                                                                              \
        return CUDNN_STATUS_NOT_SUPPORTED;                                                                             \
    }

#ifdef __cplusplus
extern "C++" {
#endif
#ifndef cudnnGetConvolutionForwardAlgorithm
NVCC_SHIM_CUDNN_CHOOSER(Forward, cudnnConvolutionFwdAlgo_t, cudnnConvolutionFwdAlgoPerf_t,
                        CUDNN_CONVOLUTION_FWD_ALGO_COUNT, cudnnTensorDescriptor_t, cudnnFilterDescriptor_t,
                        cudnnTensorDescriptor_t, second)
#endif
#ifndef cudnnGetConvolutionBackwardDataAlgorithm
NVCC_SHIM_CUDNN_CHOOSER(BackwardData, cudnnConvolutionBwdDataAlgo_t, cudnnConvolutionBwdDataAlgoPerf_t,
                        CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT, cudnnFilterDescriptor_t, cudnnTensorDescriptor_t,
                        cudnnTensorDescriptor_t, first)
#endif
#ifndef cudnnGetConvolutionBackwardFilterAlgorithm
NVCC_SHIM_CUDNN_CHOOSER(BackwardFilter, cudnnConvolutionBwdFilterAlgo_t, cudnnConvolutionBwdFilterAlgoPerf_t,
                        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT, cudnnTensorDescriptor_t, cudnnTensorDescriptor_t,
                        cudnnFilterDescriptor_t, last)
#endif
#ifdef __cplusplus
}
#endif

#ifdef NVCC_SHIM_OLD_CUDNN
#include <nvcc_shim/packs/old-cudnn/nvcc_shim_old_cudnn.h>
#endif

#endif
