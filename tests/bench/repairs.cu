// Times the work that each costly repair changes. gpu.sh builds it with the repairs and without them.
#include <cudnn.h>
#include <cufft.h>
#include <curand.h>

#include "timing.h"

enum { BLOCKS = 4096, THREADS = 256, VALUES = 1 << 26, TABLE = 4096, SIDE = 2048 };

// The lanes leave the loop at different times, and then sum with no __syncwarp.
__global__ void warp_sums(int *values, int *limit) {
    __shared__ volatile int sums[THREADS + 32];
    unsigned lane = threadIdx.x, index = blockIdx.x * THREADS + lane;
    int mine = values[index];
    for (unsigned round = 0; round < lane % 32 && mine >= atomicAdd(limit + index, 0); round++)
        mine++;
    sums[lane] = mine;
    for (unsigned distance = 16; distance > 0; distance /= 2)
        sums[lane] += sums[lane + distance];
    values[index] = sums[lane] & 1;
}

// The worst case for loads that skip the L1 cache: a wait for a flag, and then a small table read many times.
__global__ void table_reads(const int *table, int *sums, int *flag) {
    for (int tries = 0; *(volatile int *)flag && tries < 1000;)
        tries++;
    int sum = 0;
    for (unsigned i = 0; i < 256; i++)
        sum += table[(threadIdx.x + i * 33) % TABLE];
    sums[blockIdx.x * THREADS + threadIdx.x] = sum;
}

__global__ void powers(float *values, int exponent) {
    unsigned index = blockIdx.x * THREADS + threadIdx.x;
    values[index] = pow(values[index], exponent);
}

static void time_convolution(float *input, float *output) {
    enum { BATCH = 32, CHANNELS = 128, WIDTH = 56 };
    const float one = 1, zero = 0;
    cudnnHandle_t handle;
    cudnnTensorDescriptor_t image;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    cudnnCreate(&handle);
    cudnnCreateTensorDescriptor(&image);
    cudnnCreateFilterDescriptor(&filter);
    cudnnCreateConvolutionDescriptor(&convolution);
    cudnnSetTensor4dDescriptor(image, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, BATCH, CHANNELS, WIDTH, WIDTH);
    cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, CHANNELS, CHANNELS, 3, 3);
    cudnnSetConvolution2dDescriptor(convolution, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
    report("cudnn-full-precision", [&] {
        cudnnConvolutionForward(handle, &one, image, input, filter, input, convolution,
                                CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, output + VALUES / 4, 3UL * VALUES,
                                &zero, image, output);
    });
}

int main() {
    float *first, *second;
    cudaMalloc(&first, VALUES * sizeof(float));
    cudaMalloc(&second, VALUES * sizeof(float));
    cudaMemset(first, 0, VALUES * sizeof(float));
    cudaMemset(second, 0, VALUES * sizeof(float));
    report("lockstep-volatile", [&] { warp_sums<<<BLOCKS, THREADS>>>((int *)second, (int *)first); });
    report("loads-past-l1", [&] { table_reads<<<BLOCKS, THREADS>>>((int *)first, (int *)second, (int *)first); });
    report("pow-with-int", [&] { powers<<<VALUES / THREADS, THREADS>>>(second, 5); });
    cufftHandle plan;
    cufftPlan2d(&plan, SIDE, SIDE, CUFFT_C2R);
    report("cufft-keeps-input", [&] { cufftExecC2R(plan, (cufftComplex *)first, second); });
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_MRG32K3A);
    report("curand-old-order", [&] { curandGenerateUniform(generator, second, VALUES); });
    time_convolution(first, second);
    return cudaDeviceSynchronize() != cudaSuccess;
}
