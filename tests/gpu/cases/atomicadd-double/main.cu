#include <assert.h>
#include <stdio.h>

void add_with_toolkit(double *sum);
__managed__ int own_calls;

__device__ double atomicAdd(double *sum, double value) {
    atomicAdd(&own_calls, 1);
    unsigned long long *bits = (unsigned long long *)sum;
    for (unsigned long long seen = *bits;;) {
        const double before = __longlong_as_double(seen);
        const unsigned long long got = atomicCAS(bits, seen, __double_as_longlong(before + value));
        if (got == seen) {
            return before;
        }
        seen = got;
    }
}

__global__ void add_halves(double *sum) {
    atomicAdd(sum, 0.5);
}

int main() {
    double *sum = NULL;
    cudaMallocManaged(&sum, sizeof *sum);
    *sum = 0;
    add_halves<<<4, 64>>>(sum);
    add_with_toolkit(sum);
    assert(cudaDeviceSynchronize() == cudaSuccess && *sum == 128 + 64 && own_calls == 256);
    puts("PASS");
}
