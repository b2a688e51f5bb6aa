/* The CUDA samples' helper_cuda.h. */
#ifndef NVCC_SHIM_SDK_HELPER_CUDA_H
#define NVCC_SHIM_SDK_HELPER_CUDA_H

#include <helper_string.h>

#include "min_max.h"
#include "runtime_devices.h"

static inline const char *_cudaGetErrorEnum(cudaError_t status) {
    return cudaGetErrorName(status);
}

/* The other libraries' statuses are reported by their number. */
template <class Status> const char *_cudaGetErrorEnum(Status status) {
    return status ? "failure" : "success";
}

template <class Status> void check(Status status, const char *call, const char *file, int line) {
    if (status) {
        nvcc_shim_check_status(static_cast<int>(status), _cudaGetErrorEnum(status), call, file, line);
    }
}

#ifndef checkCudaErrors
#define checkCudaErrors(call) check((call), #call, __FILE__, __LINE__)
#endif
#define getLastCudaError(message) NVCC_SHIM_CHECK_LAST(message)
#define DEVICE_RESET cudaDeviceReset();

static inline void printLastCudaError(const char *message) {
    const cudaError_t status = cudaGetLastError();
    if (status != cudaSuccess) {
        fprintf(stderr, "CUDA error: %s: %s\n", message, cudaGetErrorString(status));
    }
}

static inline int ftoi(float value) {
    return static_cast<int>(value >= 0 ? value + 0.5 : value - 0.5);
}

#ifndef _ConvertSMVer2Cores
static inline int _ConvertSMVer2Cores(int major, int minor) {
    return nvcc_shim_cores_per_multiprocessor(major, minor);
}
#endif

static inline int gpuGetMaxGflopsDeviceId() {
    return nvcc_shim_fastest_device();
}

/* Negative if there is no such GPU. */
static inline int gpuDeviceInit(int device) {
    int count = 0;
    NVCC_SHIM_CHECK(cudaGetDeviceCount(&count));
    return device >= count ? -device : nvcc_shim_select_device(0, NULL, MAX(device, 0));
}

static inline int findCudaDevice(int argc, const char **argv) {
    return nvcc_shim_select_device(argc, argv, nvcc_shim_fastest_device());
}

static inline bool checkCudaCapabilities(int major, int minor) {
    return nvcc_shim_has_capability(major, minor) != 0;
}

#endif
