#include <stdio.h>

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

__global__ void sum(const int *in, int *out, int *flag) {
    int v = in[blockIdx.x * 32 + threadIdx.x];
    DETOUR(v, flag)
    for (int d = 16; d; d /= 2)
        v += __shfl_down(v, d);
    if (threadIdx.x == 0)
        out[blockIdx.x] = v;
}

int main() {
    const int blocks = 1024;
    static int in[blocks * 32], out[blocks];
    int *din = 0, *dout = 0;
    for (int i = 0; i < blocks * 32; i++)
        in[i] = (i * 2654435761u >> 20) % 12 + 1;
    cudaMalloc(&din, sizeof in);
    cudaMalloc(&dout, sizeof out + sizeof(int));
    cudaMemset(dout, 0, sizeof out + sizeof(int));
    cudaMemcpy(din, in, sizeof in, cudaMemcpyHostToDevice);
    sum<<<blocks, 32>>>(din, dout, dout + blocks);
    cudaMemcpy(out, dout, sizeof out, cudaMemcpyDeviceToHost);
    bool ok = true;
    for (int b = 0; b < blocks; b++) {
        int want = 0;
        for (int i = 0; i < 32; i++)
            want += in[b * 32 + i];
        ok = ok && out[b] == want;
    }
    cudaError_t e = cudaGetLastError();
    if (e != cudaSuccess) {
        printf("FAIL: %s\n", cudaGetErrorString(e));
        return 1;
    }
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
