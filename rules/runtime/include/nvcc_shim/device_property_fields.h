/* The end of struct cudaDeviceProp: the fields that CUDA 13.0 removed, in place of the last eight reserved ones.
 * A name that the project has made a macro stays out. device_properties.h fills them, in this order. */
#if !defined(clockRate) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int clockRate;
#else
int nvcc_shim_clockRate;
#endif
#if !defined(memoryClockRate) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int memoryClockRate;
#else
int nvcc_shim_memoryClockRate;
#endif
#if !defined(computeMode) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int computeMode;
#else
int nvcc_shim_computeMode;
#endif
#if !defined(deviceOverlap) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int deviceOverlap;
#else
int nvcc_shim_deviceOverlap;
#endif
#if !defined(kernelExecTimeoutEnabled) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int kernelExecTimeoutEnabled;
#else
int nvcc_shim_kernelExecTimeoutEnabled;
#endif
#if !defined(maxTexture1DLinear) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int maxTexture1DLinear;
#else
int nvcc_shim_maxTexture1DLinear;
#endif
#if !defined(singleToDoublePrecisionPerfRatio) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int singleToDoublePrecisionPerfRatio;
#else
int nvcc_shim_singleToDoublePrecisionPerfRatio;
#endif
#if !defined(cooperativeMultiDeviceLaunch) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
int cooperativeMultiDeviceLaunch;
#else
int nvcc_shim_cooperativeMultiDeviceLaunch;
#endif
