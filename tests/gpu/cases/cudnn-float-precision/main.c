/* Each pass of a 1x1 convolution, with each of cuDNN 7's preferences. Every value is 1 + 2^-12, which TF32 rounds to 1,
 * so a sum of n products is n if cuDNN 8's default math is left on, and about n * (1 + 2^-11) if it is not. */
#include <stdio.h>
#include <stdlib.h>
#include <cudnn.h>

enum { BATCH = 4, CHANNELS = 64, SIDE = 16, PIXELS = BATCH * SIDE * SIDE, VALUES = PIXELS * CHANNELS };
enum { LIMIT = 1 << 16, WORKSPACE = 1 << 28 };

static const float value = 1.0F + 1.0F / 4096;
static const float one = 1;
static const float zero = 0;
static cudnnHandle_t cudnn;
static cudnnTensorDescriptor_t shape;
static cudnnFilterDescriptor_t filter;
static cudnnConvolutionDescriptor_t convolution;
static void *input, *output, *workspace;

static void require(int holds, const char *what) {
    if (!holds) {
        printf("FAIL: %s\n", what);
        exit(1);
    }
}
#define CALL(call) require((call) == 0, #call)

static void check_result(int preference, size_t needed, int terms) {
    float sum = 0;
    double error = 0;
    require(preference == 1 || needed <= (preference == 2 ? LIMIT : 0), "the workspace is over the limit");
    CALL(cudaMemcpy(&sum, output, sizeof sum, cudaMemcpyDeviceToHost));
    error = sum / (terms * (double)value * value) - 1;
    require(error > -1e-4 && error < 1e-4, "the sum has lost precision");
    CALL(cudaMemset(output, 0, VALUES * sizeof(float)));
}

static void forward(cudnnConvolutionFwdPreference_t preference) {
    cudnnConvolutionFwdAlgo_t algorithm;
    size_t needed = 0;
    CALL(cudnnGetConvolutionForwardAlgorithm(cudnn, shape, filter, convolution, shape, preference, LIMIT, &algorithm));
    CALL(cudnnGetConvolutionForwardWorkspaceSize(cudnn, shape, filter, convolution, shape, algorithm, &needed));
    CALL(cudnnConvolutionForward(cudnn, &one, shape, input, filter, input, convolution, algorithm, workspace, needed,
                                 &zero, shape, output));
    check_result(preference, needed, CHANNELS);
}

static void backward_data(cudnnConvolutionBwdDataPreference_t preference) {
    cudnnConvolutionBwdDataAlgo_t algorithm;
    size_t needed = 0;
    CALL(cudnnGetConvolutionBackwardDataAlgorithm(cudnn, filter, shape, convolution, shape, preference, LIMIT,
                                                  &algorithm));
    CALL(cudnnGetConvolutionBackwardDataWorkspaceSize(cudnn, filter, shape, convolution, shape, algorithm, &needed));
    CALL(cudnnConvolutionBackwardData(cudnn, &one, filter, input, shape, input, convolution, algorithm, workspace,
                                      needed, &zero, shape, output));
    check_result(preference, needed, CHANNELS);
}

static void backward_filter(cudnnConvolutionBwdFilterPreference_t preference) {
    cudnnConvolutionBwdFilterAlgo_t algorithm;
    size_t needed = 0;
    CALL(cudnnGetConvolutionBackwardFilterAlgorithm(cudnn, shape, shape, convolution, filter, preference, LIMIT,
                                                    &algorithm));
    CALL(cudnnGetConvolutionBackwardFilterWorkspaceSize(cudnn, shape, shape, convolution, filter, algorithm, &needed));
    CALL(cudnnConvolutionBackwardFilter(cudnn, &one, shape, input, shape, input, convolution, algorithm, workspace,
                                        needed, &zero, filter, output));
    check_result(preference, needed, PIXELS);
}

int main(void) {
    static float values[VALUES];
    for (int i = 0; i < VALUES; i++)
        values[i] = value;
    CALL(cudaMalloc(&input, sizeof values));
    CALL(cudaMalloc(&output, sizeof values));
    CALL(cudaMalloc(&workspace, WORKSPACE));
    CALL(cudaMemcpy(input, values, sizeof values, cudaMemcpyHostToDevice));
    CALL(cudnnCreate(&cudnn));
    CALL(cudnnCreateTensorDescriptor(&shape));
    CALL(cudnnCreateFilterDescriptor(&filter));
    CALL(cudnnCreateConvolutionDescriptor(&convolution));
    CALL(cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, BATCH, CHANNELS, SIDE, SIDE));
    CALL(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, CHANNELS, CHANNELS, 1, 1));
    CALL(cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    forward(CUDNN_CONVOLUTION_FWD_NO_WORKSPACE);
    forward(CUDNN_CONVOLUTION_FWD_PREFER_FASTEST);
    forward(CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT);
    backward_data(CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE);
    backward_data(CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST);
    backward_data(CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT);
    backward_filter(CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE);
    backward_filter(CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST);
    backward_filter(CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT);
    puts("PASS");
    return 0;
}
