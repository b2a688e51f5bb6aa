/* Linked with mock_runtime.c. Valid as C and as C++. */
#include <assert.h>
#include <cuda.h>
#include <cuda_runtime_api.h>

int main(void) {
    struct cudaDeviceProp p;
    CUcontext context = NULL;
    assert(cudaGetDeviceProperties(&p, 0) == cudaSuccess && p.clockRate == cudaDevAttrClockRate);
    assert(cudaGetDeviceProperties(&p, 1) == cudaSuccess && p.clockRate == 1000 + cudaDevAttrClockRate);
    assert(p.warpSize == 32 && p.memoryClockRate == 1000 + cudaDevAttrMemoryClockRate);
    assert(p.computeMode == 1000 + cudaDevAttrComputeMode && p.deviceOverlap == 1000 + cudaDevAttrGpuOverlap);
    assert(p.kernelExecTimeoutEnabled == 1000 + cudaDevAttrKernelExecTimeout && !p.cooperativeMultiDeviceLaunch);
    assert(p.maxTexture1DLinear == 1000 + cudaDevAttrMaxTexture1DLinearWidth);
    assert(p.singleToDoublePrecisionPerfRatio == 1000 + cudaDevAttrSingleToDoublePrecisionPerfRatio);
    assert(cudaGetDeviceProperties(&p, 2) == cudaErrorInvalidDevice);
    assert(cudaThreadSynchronize() == cudaErrorNotReady && cudaThreadExit() == cudaErrorUnknown);
    assert(cuCtxCreate(&context, 4, 1) == CUDA_SUCCESS);
    return 0;
}
