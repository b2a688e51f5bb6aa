// Has each warp of the kernel `sum` add up 32 values, and checks the results.
#include <stdio.h>

enum { BLOCKS = 1024 };

// A data-dependent detour that leaves the lanes of a warp apart. It never changes v.
__device__ __noinline__ int step(int w, int n) {
    while (n--)
        w = (w * 7 + 3) % 1009;
    return w;
}
#define DETOUR(v, flag)                                                                                                \
    int w = v, rounds = 0;                                                                                             \
    if (v & 1)                                                                                                         \
        while (w % 13) {                                                                                               \
            w = step(w, v & 7) + 1;                                                                                    \
            if (w > 900 || ++rounds > 200)                                                                             \
                break;                                                                                                 \
            if (atomicAdd(flag, 0) == -1)                                                                              \
                return;                                                                                                \
        }                                                                                                              \
    v += w < 0;

__global__ void sum(const int *in, int *out, int *flag);

// `rearrange` may reorder the results on the GPU and the wanted values alike, or is null.
static int check_sums(void (*rearrange)(int *results, int *wanted)) {
    static int in[BLOCKS * 32], out[BLOCKS], wanted[BLOCKS];
    int *device_in = 0, *device_out = 0, wrong = 0;
    for (int i = 0; i < BLOCKS * 32; i++) {
        in[i] = (i * 2654435761u >> 20) % 12 + 1;
        wanted[i / 32] += in[i];
    }
    cudaMalloc(&device_in, sizeof in);
    cudaMalloc(&device_out, sizeof out + sizeof(int));
    cudaMemset(device_out, 0, sizeof out + sizeof(int));
    cudaMemcpy(device_in, in, sizeof in, cudaMemcpyHostToDevice);
    sum<<<BLOCKS, 32>>>(device_in, device_out, device_out + BLOCKS);
    if (rearrange)
        rearrange(device_out, wanted);
    cudaMemcpy(out, device_out, sizeof out, cudaMemcpyDeviceToHost);
    for (int i = 0; i < BLOCKS; i++)
        wrong += out[i] != wanted[i];
    cudaError_t error = cudaGetLastError();
    bool failed = wrong || error != cudaSuccess;
    printf("%s: %d wrong sums, %s\n", failed ? "FAIL" : "PASS", wrong, cudaGetErrorString(error));
    return failed;
}
