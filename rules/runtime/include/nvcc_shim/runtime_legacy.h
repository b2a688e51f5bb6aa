/* Runtime API calls that left before CUDA 12, or that had long done nothing. Included after a compile has failed for
 * want of one. */
#ifndef NVCC_SHIM_RUNTIME_LEGACY_H
#define NVCC_SHIM_RUNTIME_LEGACY_H
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cuda_runtime.h>

#include "fallback.h"

#if CUDART_VERSION >= 13000
/* They converted for GPUs without double precision. */
NVCC_SHIM_FALLBACK cudaError_t cudaSetDoubleForDevice(double *unchanged) {
    (void)unchanged;
    return cudaSuccess;
}

NVCC_SHIM_FALLBACK cudaError_t cudaSetDoubleForHost(double *unchanged) {
    (void)unchanged;
    return cudaSuccess;
}
#endif

#include "explicit_launch.h"

#endif
