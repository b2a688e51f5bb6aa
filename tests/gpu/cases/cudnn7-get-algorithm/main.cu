#include <stdio.h>
#include <cudnn.h>

int main() {
    cudnnHandle_t lib;
    cudnnTensorDescriptor_t x, y;
    cudnnFilterDescriptor_t w;
    cudnnConvolutionDescriptor_t conv;
    if (cudnnCreate(&lib) != CUDNN_STATUS_SUCCESS) {
        puts("FAIL");
        return 1;
    }
    cudnnCreateTensorDescriptor(&x);
    cudnnCreateTensorDescriptor(&y);
    cudnnCreateFilterDescriptor(&w);
    cudnnCreateConvolutionDescriptor(&conv);
    cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 8, 8);
    cudnnSetTensor4dDescriptor(y, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 6, 6);
    cudnnSetFilter4dDescriptor(w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 1, 1, 3, 3);
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
    cudnnConvolutionFwdAlgo_t algo = CUDNN_CONVOLUTION_FWD_ALGO_COUNT;
    cudnnStatus_t s = cudnnGetConvolutionForwardAlgorithm(
        lib, x, w, conv, y, CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, 1 << 20, &algo);
    size_t need = ~(size_t)0;
    if (s == CUDNN_STATUS_SUCCESS)
        s = cudnnGetConvolutionForwardWorkspaceSize(lib, x, w, conv, y, algo, &need);
    bool ok = s == CUDNN_STATUS_SUCCESS && need <= (1 << 20);
    cudaError_t e = cudaGetLastError();
    if (e != cudaSuccess) {
        printf("FAIL: %s\n", cudaGetErrorString(e));
        return 1;
    }
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
