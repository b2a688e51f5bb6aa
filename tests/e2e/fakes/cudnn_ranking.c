/* Stands in for cuDNN's ranking, so that the restored chooser can be checked without a GPU. */
#include <stdio.h>
#include <cudnn.h>

/* Best first. The first is unsupported; the others need 1000 bytes times their number. */
static const int order[] = {6, 4, 1, 0};
static int rankings;
static int batch = 1;
static cudnnMathType_t math_type = CUDNN_DEFAULT_MATH;

cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(cudnnHandle_t handle, cudnnTensorDescriptor_t x,
                                                     cudnnFilterDescriptor_t w,
                                                     cudnnConvolutionDescriptor_t convolution,
                                                     cudnnTensorDescriptor_t y, int wanted, int *count,
                                                     cudnnConvolutionFwdAlgoPerf_t *results) {
    rankings++;
    for (*count = 0; *count < 4 && *count < wanted; ++*count) {
        results[*count].algo = (cudnnConvolutionFwdAlgo_t)order[*count];
        results[*count].status = *count ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_NOT_SUPPORTED;
    }
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(cudnnHandle_t handle, cudnnTensorDescriptor_t x,
                                                      cudnnFilterDescriptor_t w,
                                                      cudnnConvolutionDescriptor_t convolution,
                                                      cudnnTensorDescriptor_t y, cudnnConvolutionFwdAlgo_t algorithm,
                                                      size_t *bytes) {
    *bytes = (size_t)1000 * algorithm;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t tensor, int wanted, cudnnDataType_t *type, int *rank,
                                         int sizes[], int strides[]) {
    sizes[0] = batch;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetFilterNdDescriptor(cudnnFilterDescriptor_t filter, int wanted, cudnnDataType_t *type,
                                         cudnnTensorFormat_t *format, int *rank, int sizes[]) {
    *type = CUDNN_DATA_FLOAT;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t convolution, int wanted, int *rank,
                                              int pad[], int stride[], int dilation[], cudnnConvolutionMode_t *mode,
                                              cudnnDataType_t *type) {
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetConvolutionGroupCount(cudnnConvolutionDescriptor_t convolution, int *groups) {
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetConvolutionMathType(cudnnConvolutionDescriptor_t convolution, cudnnMathType_t *math) {
    *math = math_type;
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnSetConvolutionMathType(cudnnConvolutionDescriptor_t convolution, cudnnMathType_t math) {
    math_type = math;
    return CUDNN_STATUS_SUCCESS;
}

static int choose(cudnnConvolutionFwdPreference_t preference) {
    cudnnHandle_t handle = NULL;
    cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_COUNT;
    cudnnStatus_t status =
        cudnnGetConvolutionForwardAlgorithm(handle, NULL, NULL, NULL, NULL, preference, 3999, &algorithm);
    return status == CUDNN_STATUS_SUCCESS ? (int)algorithm : -1;
}

int main(void) {
    printf("fastest %d, ", choose(CUDNN_CONVOLUTION_FWD_PREFER_FASTEST));
    printf("limited %d, ", choose(CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT));
    printf("none %d, ", choose(CUDNN_CONVOLUTION_FWD_NO_WORKSPACE));
    printf("again %d, ", choose(CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT));
    printf("rankings %d, ", rankings);
    batch++;
    choose(CUDNN_CONVOLUTION_FWD_NO_WORKSPACE);
    printf("other shape %d, fma %d, ", rankings, math_type == CUDNN_FMA_MATH);
    math_type = CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION;
    choose(CUDNN_CONVOLUTION_FWD_NO_WORKSPACE);
    printf("conversion kept %d\n", math_type == CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION);
    return 0;
}
