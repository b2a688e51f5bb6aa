/* The Runtime API's side of devices.h. */
#ifndef NVCC_SHIM_SDK_RUNTIME_DEVICES_H
#define NVCC_SHIM_SDK_RUNTIME_DEVICES_H

#include <cuda_runtime.h>

#include "arguments.h"
#include "devices.h"

static __inline void nvcc_shim_check_runtime(cudaError_t status, const char *call, const char *file, int line) {
    if (status != cudaSuccess) {
        nvcc_shim_check_status((int)status, cudaGetErrorString(status), call, file, line);
    }
}

#define NVCC_SHIM_CHECK(call) nvcc_shim_check_runtime((cudaError_t)(call), #call, __FILE__, __LINE__)
#define NVCC_SHIM_CHECK_LAST(message) nvcc_shim_check_runtime(cudaGetLastError(), message, __FILE__, __LINE__)

static __inline int nvcc_shim_sdk_attribute(enum cudaDeviceAttr attribute, int device) {
    int value = 0;
    NVCC_SHIM_CHECK(cudaDeviceGetAttribute(&value, attribute, device));
    return value;
}

static __inline int nvcc_shim_fastest_device(void) {
    double best_speed = 0;
    int best = 0;
    int device = 0;
    NVCC_SHIM_CHECK(cudaGetDeviceCount(&device));
    while (device-- > 0) {
        const int cores =
            nvcc_shim_cores_per_multiprocessor(nvcc_shim_sdk_attribute(cudaDevAttrComputeCapabilityMajor, device),
                                               nvcc_shim_sdk_attribute(cudaDevAttrComputeCapabilityMinor, device));
        const double speed = (double)cores * nvcc_shim_sdk_attribute(cudaDevAttrMultiProcessorCount, device) *
                             nvcc_shim_sdk_attribute(cudaDevAttrClockRate, device);
        if (speed >= best_speed &&
            nvcc_shim_sdk_attribute(cudaDevAttrComputeMode, device) != cudaComputeModeProhibited) {
            best_speed = speed;
            best = device;
        }
    }
    return best;
}

/* Selects the GPU that -device=N names, else `usual`, and returns its number. */
static __inline int nvcc_shim_select_device(int argc, const char *const *argv, int usual) {
    const char *named = nvcc_shim_option(argc, argv, "device", 0);
    const int device = named ? atoi(named) : usual;
    NVCC_SHIM_CHECK(cudaSetDevice(device));
    return device;
}

static __inline int nvcc_shim_has_capability(int major, int minor) {
    int device = 0;
    NVCC_SHIM_CHECK(cudaGetDevice(&device));
    return nvcc_shim_sdk_attribute(cudaDevAttrComputeCapabilityMajor, device) * 100 +
               nvcc_shim_sdk_attribute(cudaDevAttrComputeCapabilityMinor, device) >=
           major * 100 + minor;
}

#endif
