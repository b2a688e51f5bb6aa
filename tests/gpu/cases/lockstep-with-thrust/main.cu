#include <stdio.h>
#include <algorithm>
#include <thrust/device_ptr.h>
#include <thrust/sort.h>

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
    __shared__ volatile int s[64];
    int t = threadIdx.x, v = in[blockIdx.x * 32 + t];
    s[t + 32] = 0;
    DETOUR(v, flag)
    s[t] = v;
    s[t] += s[t + 16];
    s[t] += s[t + 8];
    s[t] += s[t + 4];
    s[t] += s[t + 2];
    s[t] += s[t + 1];
    if (t == 0)
        out[blockIdx.x] = s[0];
}

int main() {
    const int blocks = 1024;
    static int in[blocks * 32], out[blocks], want[blocks];
    int *din = 0, *dout = 0;
    for (int i = 0; i < blocks * 32; i++)
        in[i] = (i * 2654435761u >> 20) % 12 + 1;
    cudaMalloc(&din, sizeof in);
    cudaMalloc(&dout, sizeof out + sizeof(int));
    cudaMemset(dout, 0, sizeof out + sizeof(int));
    cudaMemcpy(din, in, sizeof in, cudaMemcpyHostToDevice);
    sum<<<blocks, 32>>>(din, dout, dout + blocks);
    thrust::sort(thrust::device_pointer_cast(dout), thrust::device_pointer_cast(dout + blocks));
    cudaMemcpy(out, dout, sizeof out, cudaMemcpyDeviceToHost);
    for (int i = 0; i < blocks * 32; i++)
        want[i / 32] += in[i];
    std::sort(want, want + blocks);
    bool ok = std::equal(want, want + blocks, out);
    cudaError_t e = cudaGetLastError();
    if (e != cudaSuccess) {
        printf("FAIL: %s\n", cudaGetErrorString(e));
        return 1;
    }
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
