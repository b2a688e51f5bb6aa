/* The GPU Computing SDK's cutil_inline.h and cutil_inline_runtime.h. */
#ifndef NVCC_SHIM_SDK_CUTIL_INLINE_H
#define NVCC_SHIM_SDK_CUTIL_INLINE_H

#include <cuda.h>
#include <cutil.h> /* by search, since the project may have this one */

#include "min_max.h"
#include "runtime_devices.h"

#define NVCC_SHIM_CUTIL_STATUS(failed, call) nvcc_shim_check_status((int)(failed), "failed", call, __FILE__, __LINE__)

#define cutilSafeCall(call) NVCC_SHIM_CHECK(call)
#define cutilSafeCallNoSync(call) NVCC_SHIM_CHECK(call)
#define cutilSafeThreadSync() NVCC_SHIM_CHECK(cudaDeviceSynchronize())
#define cutilCheckMsg(message) NVCC_SHIM_CHECK_LAST(message)
#define cutilCheckMsgAndSync(message) (NVCC_SHIM_CHECK_LAST(message), cutilSafeThreadSync())
#define cutilDrvSafeCall(call) NVCC_SHIM_CUTIL_STATUS(call, #call)
#define cutilDrvSafeCallNoSync(call) NVCC_SHIM_CUTIL_STATUS(call, #call)
#define cutilDrvCtxSync() cutilDrvSafeCall(cuCtxSynchronize())
#define cufftSafeCall(call) NVCC_SHIM_CUTIL_STATUS(call, #call)
#define cutilCheckError(call) NVCC_SHIM_CUTIL_STATUS((call) != CUTTrue, #call)
#define cutilSafeMalloc(call) NVCC_SHIM_CUTIL_STATUS(!(call), #call)
#define cutilCondition(value) NVCC_SHIM_CUTIL_STATUS(!(value), #value)
#define cutilBankChecker(array, index) (array)[index]
#define cutilExit(argc, argv) CUT_EXIT(argc, argv)

static __inline cudaError_t cutilDeviceSynchronize(void) {
    return cudaDeviceSynchronize();
}

static __inline cudaError_t cutilDeviceReset(void) {
    return cudaDeviceReset();
}

static __inline int cutGetMaxGflopsDeviceId(void) {
    return nvcc_shim_fastest_device();
}

static __inline int cutilDeviceInit(int argc, char **argv) {
    return nvcc_shim_select_device(argc, (const char *const *)argv, 0);
}

static __inline int cutilChooseCudaDevice(int argc, char **argv) {
    return nvcc_shim_select_device(argc, (const char *const *)argv, nvcc_shim_fastest_device());
}

static __inline int cutilCudaCapabilities(int major, int minor, ...) {
    return nvcc_shim_has_capability(major, minor);
}

#define _ConvertSMVer2Cores nvcc_shim_cores_per_multiprocessor

#endif
