#include <assert.h>
#include <stdio.h>

extern "C" int clock_rate_in_c(void);
int clock_rate_through_pointer();

static int attribute(cudaDeviceAttr which) {
    int value = -1;
    cudaDeviceGetAttribute(&value, which, 0);
    return value;
}

int main() {
    for (int round = 0; round < 2; round++) {
        cudaDeviceProp p;
        memset(&p, 0x55, sizeof p);
        assert(cudaGetDeviceProperties(&p, 0) == cudaSuccess);
        assert(p.clockRate > 0 && p.clockRate == attribute(cudaDevAttrClockRate));
        assert(p.memoryClockRate == attribute(cudaDevAttrMemoryClockRate));
        assert(p.computeMode == attribute(cudaDevAttrComputeMode));
        assert(p.deviceOverlap == attribute(cudaDevAttrGpuOverlap));
        assert(p.kernelExecTimeoutEnabled == attribute(cudaDevAttrKernelExecTimeout));
        assert(p.maxTexture1DLinear == attribute(cudaDevAttrMaxTexture1DLinearWidth));
        assert(p.singleToDoublePrecisionPerfRatio == attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio));
        assert(p.warpSize == 32 && clock_rate_in_c() == p.clockRate && clock_rate_through_pointer() == p.clockRate);
    }
    assert(cudaGetLastError() == cudaSuccess);
    puts("PASS");
}
