// Has each warp of each kernel add up 32 values, and counts the kernels that get a sum wrong.
#include <stdio.h>

typedef void (*Kernel)(const int *in, int *out, int *flag);
enum { BLOCKS = 256 };

__device__ __noinline__ int step(int w, int n) {
    while (n--)
        w = (w * 7 + 3) % 1009;
    return w;
}

static int check_kernels(const Kernel *kernels, int count) {
    static int in[BLOCKS * 32], out[BLOCKS], wanted[BLOCKS];
    int *device_in = 0, *device_out = 0, wrong_kernels = 0;
    for (int i = 0; i < BLOCKS * 32; i++) {
        in[i] = (int)((i * 2654435761u >> 20) % 12 + 1);
        wanted[i / 32] += in[i];
    }
    cudaMalloc(&device_in, sizeof in);
    cudaMalloc(&device_out, sizeof out + 2 * sizeof(int));
    cudaMemcpy(device_in, in, sizeof in, cudaMemcpyHostToDevice);
    for (int k = 0; k < count; k++) {
        cudaMemset(device_out, 0, sizeof out + 2 * sizeof(int));
        kernels[k]<<<BLOCKS, 32>>>(device_in, device_out, device_out + BLOCKS);
        cudaMemcpy(out, device_out, sizeof out, cudaMemcpyDeviceToHost);
        int wrong = 0;
        for (int i = 0; i < BLOCKS; i++)
            wrong += out[i] != wanted[i];
        wrong_kernels += wrong > 0;
    }
    bool failed = wrong_kernels || cudaGetLastError() != cudaSuccess;
    printf("%s: %d of %d kernels wrong\n", failed ? "FAIL" : "PASS", wrong_kernels, count);
    return failed;
}
