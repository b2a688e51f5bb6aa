#include <assert.h>
#include <math_functions.hpp>
#include <sm_11_atomic_functions.h>
#include <stdio.h>

#if __CUDACC_VER__ < 70500
#error __CUDACC_VER__ must have its true value
#endif

__device__ float2 saturate(float2 v) {
    return make_float2(saturate(v.x), saturate(v.y));
}

__global__ void check(float half) {
    __shared__ int slots[64];
    slots[threadIdx.x] = threadIdx.x;
    syncthreads();
    assert(slots[63 - threadIdx.x] == 63 - threadIdx.x);
    assert(saturate(make_float2(-half, half)).x == 0 && saturate(half) == half && saturate(3 * half) == 1);
    assert(mul24(0x1000003, -5) == -15 && umul24(7, 6) == 42);
    assert(mulhi(-1, 1) == -1 && mulhi(0xffffffffU, 2) == 1 && mul64hi(1LL << 62, 8LL) == 2);
    assert(float_as_int(half) == 0x3f000000 && int_as_float(0x3f000000) == half);
    assert(float2int(3 * half) == 1 && float2int(3 * half, cudaRoundNearest) == 2);
    assert(int2float(16777219) == 16777220 && int2float(16777219, cudaRoundZero) == 16777218);
}

int main() {
    check<<<1, 64>>>(0.5F);
    assert(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess);
    puts("PASS");
}
