// Times the repairs that act once, before a program's first launch, and says how much device memory is then in use.
#include "timing.h"

enum { KERNELS = 100 };

template <int number> __global__ void store(volatile int *box) {
    *box = number;
}

template <int number> static void name_kernels(const void **kernels) {
    kernels[number] = (const void *)store<number>;
    if constexpr (number > 0)
        name_kernels<number - 1>(kernels);
}

#ifdef LAUNCHES
__global__ void parent(int *box) {
    store<0><<<1, 1>>>(box);
}
#else
__global__ void parent(int *box) {
    *box = 0;
}
#endif

int main() {
    const void *kernels[KERNELS];
    name_kernels<KERNELS - 1>(kernels);
    int *box;
    cudaStream_t stream;
    cudaMalloc(&box, sizeof *box);
    cudaStreamCreate(&stream);
    double time = milliseconds_of([&] {
        parent<<<1, 1, 0, stream>>>(box);
        cudaDeviceSynchronize();
    });
    size_t unused, all;
    cudaMemGetInfo(&unused, &all);
    printf("%.2f ms and %zu MB\n", time, (all - unused) >> 20);
    return cudaGetLastError() != cudaSuccess || !kernels[0];
}
