/* cudnnGetConvolution*Algorithm and their preferences, which cuDNN 8 removed. The shadow's cudnn.h ends with this. */
#if !defined(NVCC_SHIM_CUDNN_ALGORITHMS_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 8 && !defined(NVCC_SHIM_OWN_CUDNN)
#define NVCC_SHIM_CUDNN_ALGORITHMS_H
#include <nvcc_shim/library_function.h>
#include <nvcc_shim/cudnn_choices.h>
#include <nvcc_shim/cudnn_precision.h>
#ifdef __GNUC__
#pragma GCC system_header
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

#endif

/* The old-cudnn pack shows itself by putting its header on the search path. */
#if defined(NVCC_SHIM_OLD_CUDNN)
#include <nvcc_shim/packs/old-cudnn/nvcc_shim_old_cudnn.h>
#elif defined(__has_include)
#if __has_include(<nvcc_shim_old_cudnn.h>)
#include <nvcc_shim_old_cudnn.h>
#endif
#endif
