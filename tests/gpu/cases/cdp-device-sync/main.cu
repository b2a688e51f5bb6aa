#include <stdio.h>

__global__ void fill(int *v) {
    v[threadIdx.x] = threadIdx.x;
}
__device__ void add_up(int *v) {
    int s = 0;
    for (int i = 0; i < 32; i++)
        s += v[i];
    v[32] = s;
}
__global__ void parent(int *v) {
    fill<<<1, 32>>>(v);
    cudaDeviceSynchronize(); // the sum is only right if this really waits
    add_up(v);
}

int main() {
    int h[33] = {0}, *d = 0;
    cudaMalloc(&d, sizeof h);
    cudaMemset(d, 0, sizeof h);
    parent<<<1, 1>>>(d);
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    bool ok = h[32] == 496;
    cudaError_t e = cudaGetLastError();
    if (e != cudaSuccess) {
        printf("FAIL: %s\n", cudaGetErrorString(e));
        return 1;
    }
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
