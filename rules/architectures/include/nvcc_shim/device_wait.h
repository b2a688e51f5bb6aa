/* cudaDeviceSynchronize() for device code, as nothing but a mark in the PTX. The shim compiles with this only once it
 * has read that PTX, and found that nothing after a mark can tell whether the children have run. */
#if !defined(NVCC_SHIM_DEVICE_WAIT_H) && defined(__CUDACC__)
#define NVCC_SHIM_DEVICE_WAIT_H

#ifdef __CUDA_ARCH__
extern "C" __device__ __forceinline__ cudaError_t cudaDeviceSynchronize(void) {
    asm volatile("// nvcc_shim_wait" ::: "memory");
    return cudaSuccess;
}
#else
extern "C" __device__ cudaError_t cudaDeviceSynchronize(void);
#endif

#endif
