#include <assert.h>
#include <stdio.h>

template <class T> __global__ void fill(T *value);
__global__ void twice(int *value);

int main() {
    int *value = NULL;
    cudaMallocHost(&value, sizeof *value);
    fill<int><<<1, 1>>>(value);
    twice<<<1, 1>>>(value);
    assert(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess && *value == 42);
    puts("PASS");
}
