#include <stdio.h>

__global__ void sum(int *out) {
    int v = __dp4a((int)threadIdx.x, 1, 0), other;
    for (int i = 0; i < (int)threadIdx.x % 5; i++)
        v += out[1] * i; // lanes leave the loop at different times
    for (int step = 16; step; step /= 2) {
        asm volatile("shfl.down.b32 %0, %1, %2, 31;" : "=r"(other) : "r"(v), "r"(step));
        v += other;
    }
    if (threadIdx.x == 0)
        out[0] = v;
}

__global__ void parent(int *out) {
    sum<<<1, 32>>>(out);
}

int main() {
    int result = 0, *out = 0;
    cudaMalloc(&out, 2 * sizeof result);
    cudaMemset(out, 0, 2 * sizeof result);
    parent<<<1, 1>>>(out);
    cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost);
    printf("%s %d\n", result == 496 ? "PASS" : "FAIL", result);
    return result != 496;
}
