#include <stdio.h>

__global__ void child(int *v) {
    v[threadIdx.x] = threadIdx.x * threadIdx.x;
}
__global__ void square(int *v) {
    if (threadIdx.x == 0)
        child<<<1, 32>>>(v);
}

int main() {
    int h[32] = {0}, *d = 0;
    cudaMalloc(&d, sizeof h);
    square<<<1, 32>>>(d);
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    bool ok = h[3] == 9 && h[31] == 961;
    cudaError_t e = cudaGetLastError();
    if (e != cudaSuccess) {
        printf("FAIL: %s\n", cudaGetErrorString(e));
        return 1;
    }
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
