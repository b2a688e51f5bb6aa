/* The CUDA samples' helper_cuda_drvapi.h. */
#ifndef NVCC_SHIM_SDK_HELPER_CUDA_DRVAPI_H
#define NVCC_SHIM_SDK_HELPER_CUDA_DRVAPI_H

#include <cuda.h>
#include <helper_string.h>

#include "arguments.h"
#include "devices.h"
#include "min_max.h"

static inline const char *getCudaDrvErrorString(CUresult status) {
    const char *name = NULL;
    return cuGetErrorName(status, &name) == CUDA_SUCCESS ? name : "unknown";
}

static inline void nvcc_shim_check_driver(int status, const char *call, const char *file, int line) {
    if (status != CUDA_SUCCESS) {
        nvcc_shim_check_status(status, getCudaDrvErrorString(static_cast<CUresult>(status)), call, file, line);
    }
}

#ifndef checkCudaErrors
#define checkCudaErrors(call) nvcc_shim_check_driver((call), #call, __FILE__, __LINE__)
#endif
#define getLastCudaDrvErrorMsg(message) nvcc_shim_check_driver(cuCtxSynchronize(), message, __FILE__, __LINE__)

static inline int nvcc_shim_driver_attribute(CUdevice_attribute attribute, int device) {
    int value = 0;
    checkCudaErrors(cuDeviceGetAttribute(&value, attribute, device));
    return value;
}

template <class T> void getCudaAttribute(T *value, CUdevice_attribute attribute, int device) {
    *value = nvcc_shim_driver_attribute(attribute, device);
}

static inline int _ConvertSMVer2CoresDRV(int major, int minor) {
    return nvcc_shim_cores_per_multiprocessor(major, minor);
}

static inline bool checkCudaCapabilitiesDRV(int major, int minor, int device) {
    const int found = nvcc_shim_driver_attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
    return found > major || (found == major &&
                             nvcc_shim_driver_attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device) >= minor);
}

/* The driver numbers the fastest GPU 0, unless CUDA_DEVICE_ORDER says otherwise. */
static inline int gpuGetMaxGflopsDeviceIdDRV() {
    checkCudaErrors(cuInit(0));
    return 0;
}

static inline CUdevice findCudaDeviceDRV(int argc, const char **argv) {
    const int fastest = gpuGetMaxGflopsDeviceIdDRV();
    const char *named = nvcc_shim_option(argc, argv, "device", 0);
    CUdevice device = 0;
    checkCudaErrors(cuDeviceGet(&device, named ? atoi(named) : fastest));
    return device;
}

static inline int gpuDeviceInitDRV(int argc, const char **argv) {
    return findCudaDeviceDRV(argc, argv);
}

#endif
