/* Stands for libcudart and libcuda, with answers that show which call was made. It also defines names that the shadow
 * wraps, as a project's own mocks would. */
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <string.h>

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device) {
    memset(prop, 0, sizeof *prop);
    prop->warpSize = 32;
    return device < 2 ? cudaSuccess : cudaErrorInvalidDevice;
}

cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device) {
    *value = 1000 * device + (int)attr;
    return cudaSuccess;
}

cudaError_t cudaDeviceSynchronize(void) {
    return cudaErrorNotReady;
}

cudaError_t cudaDeviceReset(void) {
    return cudaErrorUnknown;
}

CUresult cuCtxCreate(CUcontext *pctx, CUctxCreateParams *ctxCreateParams, unsigned int flags, CUdevice dev) {
    return pctx && !ctxCreateParams && flags == 4 && dev == 1 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}
