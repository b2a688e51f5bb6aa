/* A small layer in double, and its gradients, through the calls of cuDNN 2 and 3. Also valid C. */
#include <stdio.h>
#include <cudnn.h>

static int failures;
#define EXPECT(holds) ((holds) ? 0 : (failures++, printf("FAIL: %s\n", #holds)))

static cudnnTensorDescriptor_t square(int side) {
    cudnnTensorDescriptor_t shape = NULL;
    EXPECT(!cudnnCreateTensorDescriptor(&shape));
    EXPECT(!cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_DOUBLE, 1, 1, side, side));
    return shape;
}

static void *upload(double a, double b, double c, double d) {
    const double values[4] = {a, b, c, d};
    void *device = NULL;
    EXPECT(!cudaMalloc(&device, sizeof values));
    EXPECT(!cudaMemcpy(device, values, sizeof values, cudaMemcpyHostToDevice));
    return device;
}

static double item(const void *device, int index) {
    double value = 0;
    EXPECT(!cudaMemcpy(&value, (const double *)device + index, sizeof value, cudaMemcpyDeviceToHost));
    return value;
}

int main(void) {
    const double one = 1;
    const double zero = 0;
    const double tiny = 1.0 / (1 << 30); /* lost in float */
    cudnnHandle_t cudnn = NULL;
    cudnnFilterDescriptor_t filter = NULL;
    cudnnConvolutionDescriptor_t convolution = NULL;
    cudnnPoolingDescriptor_t pooling = NULL;
    cudnnConvolutionFwdAlgo_t algorithm;
    cudnnTensorDescriptor_t image = square(2);
    cudnnTensorDescriptor_t single = square(1);
    void *x = upload(1, -2, 3, 4 + tiny);
    void *weight = upload(2, 0, 0, 0);
    void *bias = upload(1, 0, 0, 0);
    void *y = upload(0, 0, 0, 0);
    void *rectified = upload(0, 0, 0, 0);
    void *dy = upload(1, 1, 1, 1);
    void *result = upload(0, 0, 0, 0);

    EXPECT(!cudnnCreate(&cudnn) && !cudnnCreateFilterDescriptor(&filter));
    EXPECT(!cudnnCreateConvolutionDescriptor(&convolution) && !cudnnCreatePoolingDescriptor(&pooling));
    EXPECT(!cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_DOUBLE, 1, 1, 1, 1));
    EXPECT(!cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION));
    EXPECT(!cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX, 2, 2, 0, 0, 2, 2));
    EXPECT(!cudnnGetConvolutionForwardAlgorithm(cudnn, image, filter, convolution, image,
                                                CUDNN_CONVOLUTION_FWD_NO_WORKSPACE, 0, &algorithm));

    EXPECT(!cudnnConvolutionForward(cudnn, &one, image, x, filter, weight, convolution, algorithm, NULL, 0, &zero,
                                    image, y));
    EXPECT(!cudnnAddTensor(cudnn, CUDNN_ADD_SAME_C, &one, single, bias, &one, image, y));
    EXPECT(!cudnnActivationForward(cudnn, CUDNN_ACTIVATION_RELU, &one, image, y, &zero, image, rectified));
    EXPECT(item(y, 1) == -3 && item(rectified, 1) == 0 && item(rectified, 2) == 7);
    EXPECT(!cudnnPoolingForward(cudnn, pooling, &one, image, rectified, &zero, single, result));
    EXPECT(item(result, 0) == 9 + 2 * tiny);

    EXPECT(!cudnnActivationBackward(cudnn, CUDNN_ACTIVATION_RELU, &one, image, rectified, image, dy, image, y, &zero,
                                    image, dy));
    EXPECT(!cudnnConvolutionBackwardData(cudnn, &one, filter, weight, image, dy, convolution, &zero, image, result));
    EXPECT(item(result, 0) == 2 && item(result, 1) == 0);
    EXPECT(!cudnnConvolutionBackwardFilter(cudnn, &one, image, x, image, dy, convolution, &zero, filter, result));
    EXPECT(item(result, 0) == 8 + tiny);
    if (!failures)
        puts("PASS");
    return failures != 0;
}
