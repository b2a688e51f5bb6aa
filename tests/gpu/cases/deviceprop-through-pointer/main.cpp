#include "../check.h"

int main() {
    cudaError_t (*volatile describe)(cudaDeviceProp *, int) = cudaGetDeviceProperties;
    cudaDeviceProp gpu;
    OK(describe(&gpu, 0));
    if (gpu.clockRate <= 0 || !gpu.deviceOverlap) {
        printf("FAIL: clockRate is %d and deviceOverlap %d\n", gpu.clockRate, gpu.deviceOverlap);
        return 1;
    }
    puts("PASS");
    return 0;
}
