#include <cuda_runtime_api.h>

int clock_rate_in_c(void) {
    struct cudaDeviceProp properties;
    return cudaGetDeviceProperties(&properties, 0) == cudaSuccess ? properties.clockRate : -1;
}
