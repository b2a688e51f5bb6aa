#include <assert.h>
#include <cuda.h>
#include <stdio.h>

int main(void) {
    CUcontext context = NULL;
    CUdeviceptr memory = 0;
    unsigned flags = 0;
    int place = -9;
    void *function = NULL;
    cuInit(0);
    assert(cuCtxCreate(&context, CU_CTX_SCHED_BLOCKING_SYNC, 0) == CUDA_SUCCESS);
    assert(cuCtxGetFlags(&flags) == CUDA_SUCCESS && (flags & CU_CTX_SCHED_MASK) == CU_CTX_SCHED_BLOCKING_SYNC);
    assert(cuMemAllocManaged(&memory, 4096, CU_MEM_ATTACH_GLOBAL) == CUDA_SUCCESS);
    assert(cuMemAdvise(memory, 4096, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, CU_DEVICE_CPU) == CUDA_SUCCESS);
    cuMemRangeGetAttribute(&place, sizeof place, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION, memory, 4096);
    assert(place == CU_DEVICE_CPU);
    assert(cuMemPrefetchAsync(memory, 4096, 0, NULL) == CUDA_SUCCESS && cuCtxSynchronize() == CUDA_SUCCESS);
    assert(cuGetProcAddress("cuInit", &function, 11030, 0) == CUDA_SUCCESS && function);
    assert(cuGetProcAddress("cuNoSuchCall", &function, 11030, 0) == CUDA_ERROR_NOT_FOUND);
    puts("PASS");
    return 0;
}
