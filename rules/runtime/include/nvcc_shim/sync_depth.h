/* cudaLimitDevRuntimeSyncDepth reserved room for cudaDeviceSynchronize in device code. GPUs from 9.0 on have no such
 * call and refuse the limit, though programs that only launch kernels from kernels set it too. */
#ifndef NVCC_SHIM_SYNC_DEPTH_H
#define NVCC_SHIM_SYNC_DEPTH_H

#include <cuda_runtime_api.h>

static __inline cudaError_t nvcc_shim_set_limit(enum cudaLimit limit, size_t value) {
    int device = 0;
    int major = 0;
    if (limit == cudaLimitDevRuntimeSyncDepth && cudaGetDevice(&device) == cudaSuccess &&
        cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device) == cudaSuccess && major >= 9) {
        return cudaSuccess;
    }
    return cudaDeviceSetLimit(limit, value);
}

#define cudaDeviceSetLimit nvcc_shim_set_limit

#endif
