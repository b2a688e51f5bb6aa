/* cudnnGetConvolution*Algorithm and their preferences, which cuDNN 8 removed. The shadow's cudnn.h ends with this. */
#if !defined(NVCC_SHIM_CUDNN_ALGORITHMS_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 8 && !defined(NVCC_SHIM_OWN_CUDNN)
#define NVCC_SHIM_CUDNN_ALGORITHMS_H
#include <nvcc_shim/library_function.h>
#include <nvcc_shim/cudnn_choices.h>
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

typedef cudnnTensorDescriptor_t nvcc_shim_cudnn_tensor;
typedef cudnnFilterDescriptor_t nvcc_shim_cudnn_filter;

/* The ranking lists an algorithm once per math type, so the workspace is asked for anew, for the descriptor's own. */
#define NVCC_SHIM_CUDNN_FITS(Pass, candidate)                                                                          \
    (cudnnGetConvolution##Pass##WorkspaceSize(handle, first, second, convolution, last, candidate, &needed) ==         \
         CUDNN_STATUS_SUCCESS &&                                                                                       \
     needed <= allowed)

/* Defines cudnnGetConvolution<Pass>Algorithm: the first algorithm in cuDNN's ranking whose workspace is allowed.
 * First, Second and Last say which descriptors are tensors, and `weights` names the one that is the filter.
 * Preferences are 0 (no workspace), 1 (any) and 2 (up to the limit) in every pass. */
#define NVCC_SHIM_CUDNN_CHOOSER(Pass, Algo, Perf, count, First, Second, Last, weights)                                 \
    NVCC_SHIM_LIBRARY_FUNCTION cudnnStatus_t cudnnGetConvolution##Pass##Algorithm(                                     \
        NVCC_SHIM_ANY(cudnnHandle_t) handle, nvcc_shim_cudnn_##First first, nvcc_shim_cudnn_##Second second,           \
        cudnnConvolutionDescriptor_t convolution, nvcc_shim_cudnn_##Last last, int preference, size_t limit,           \
        Algo *algorithm) {                                                                                             \
        const size_t allowed = preference == 0 ? 0 : preference == 1 ? ~(size_t)0 : limit;                             \
        uint32_t question = nvcc_shim_cudnn_mix(2166136261U, &allowed, sizeof allowed);                                \
        nvcc_shim_cudnn_choice *choice;                                                                                \
        Perf ranking[2 * count];                                                                                       \
        size_t needed = 0;                                                                                             \
        int ranked = 0, i;                                                                                             \
        cudnnStatus_t status;                                                                                          \
        if (!algorithm || preference < 0 || preference > 2)                                                            \
            return CUDNN_STATUS_BAD_PARAM;                                                                             \
        *algorithm = (Algo)0;                                                                                          \
        status = nvcc_shim_cudnn_keep_precision(convolution, weights);                                                 \
        if (status != CUDNN_STATUS_SUCCESS)                                                                            \
            return status;                                                                                             \
        question = nvcc_shim_cudnn_mix_##Second(nvcc_shim_cudnn_mix_##First(question, first), second);                 \
        question = nvcc_shim_cudnn_mix_##Last(nvcc_shim_cudnn_mix_convolution(question, convolution), last);           \
        choice = nvcc_shim_cudnn_recall(question);                                                                     \
        if (!choice->algorithm_plus_one || !NVCC_SHIM_CUDNN_FITS(Pass, (Algo)(choice->algorithm_plus_one - 1))) {      \
            status = cudnnGetConvolution##Pass##Algorithm_v7(handle, first, second, convolution, last, 2 * count,      \
                                                             &ranked, ranking);                                        \
            if (status != CUDNN_STATUS_SUCCESS)                                                                        \
                return status;                                                                                         \
            for (i = 0; i < ranked; i++)                                                                               \
                if (ranking[i].status == CUDNN_STATUS_SUCCESS && NVCC_SHIM_CUDNN_FITS(Pass, ranking[i].algo))          \
                    break;                                                                                             \
            if (i == ranked)                                                                                           \
                return CUDNN_STATUS_NOT_SUPPORTED;                                                                     \
            choice->algorithm_plus_one = ranking[i].algo + 1;                                                          \
        }                                                                                                              \
        *algorithm = (Algo)(choice->algorithm_plus_one - 1);                                                           \
        return CUDNN_STATUS_SUCCESS;                                                                                   \
    }

#ifdef __cplusplus
extern "C++" {
#endif
#ifndef cudnnGetConvolutionForwardAlgorithm
NVCC_SHIM_CUDNN_CHOOSER(Forward, cudnnConvolutionFwdAlgo_t, cudnnConvolutionFwdAlgoPerf_t,
                        CUDNN_CONVOLUTION_FWD_ALGO_COUNT, tensor, filter, tensor, second)
#endif
#ifndef cudnnGetConvolutionBackwardDataAlgorithm
NVCC_SHIM_CUDNN_CHOOSER(BackwardData, cudnnConvolutionBwdDataAlgo_t, cudnnConvolutionBwdDataAlgoPerf_t,
                        CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT, filter, tensor, tensor, first)
#endif
#ifndef cudnnGetConvolutionBackwardFilterAlgorithm
NVCC_SHIM_CUDNN_CHOOSER(BackwardFilter, cudnnConvolutionBwdFilterAlgo_t, cudnnConvolutionBwdFilterAlgoPerf_t,
                        CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT, tensor, tensor, filter, last)
#endif
#ifdef __cplusplus
}
#endif

#ifdef NVCC_SHIM_OLD_CUDNN
#include <nvcc_shim/packs/old-cudnn/nvcc_shim_old_cudnn.h>
#endif

#endif
