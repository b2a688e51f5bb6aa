#include <assert.h>
#include <stdio.h>

__global__ void mark(int *flag) {
    *flag = 7;
}

int main() {
    int *flag = NULL;
    size_t limit = 0;
    cudaFuncCache cache = cudaFuncCachePreferNone;
    assert(cudaThreadSetLimit(cudaLimitMallocHeapSize, 32 << 20) == cudaSuccess);
    assert(cudaThreadGetLimit(&limit, cudaLimitMallocHeapSize) == cudaSuccess && limit == 32 << 20);
    assert(cudaThreadSetCacheConfig(cudaFuncCachePreferL1) == cudaSuccess);
    assert(cudaThreadGetCacheConfig(&cache) == cudaSuccess && cache == cudaFuncCachePreferL1);
    assert(cudaDeviceSetLimit(cudaLimitDevRuntimeSyncDepth, 4) == cudaSuccess);
    cudaMallocHost(&flag, sizeof *flag);
    mark<<<1, 1>>>(flag);
    assert(cudaThreadSynchronize() == cudaSuccess && *flag == 7);
    assert(cudaThreadExit() == cudaSuccess);
    assert(cudaThreadGetLimit(&limit, cudaLimitMallocHeapSize) == cudaSuccess && limit != 32 << 20);
    puts("PASS");
}
