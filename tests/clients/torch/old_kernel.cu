// A warp-synchronous sum beside PyTorch's headers, which use features of 7.0 and later. It includes no THC.h.
#include <ATen/cuda/CUDAContext.h>
#include <THC/THCAtomics.cuh>
#include <THC/THCDeviceUtils.cuh>

__global__ void warp_sum(const float *values, at::Half *sum, int *tickets) {
    volatile __shared__ float part[32];
    float value = values[threadIdx.x];
    for (int round = 0; round < tickets[32] && value > atomicAdd(tickets + threadIdx.x, 0); round++)
        value -= 1;
    part[threadIdx.x] = value;
    for (unsigned step = 16; step > 0; step /= 2)
        if (threadIdx.x < step)
            part[threadIdx.x] = part[threadIdx.x] + part[threadIdx.x + step];
    if (threadIdx.x == 0)
        atomicAdd(sum, at::Half(part[0]));
}

void add_up(const float *values, int count, at::Half *sum, int *tickets) {
    THCState *state = at::globalContext().lazyInitCUDA();
    warp_sum<<<THCCeilDiv(count, 32), 32, 0, THCState_getCurrentStream(state)>>>(values, sum, tickets);
    THCudaCheck(cudaGetLastError());
}
