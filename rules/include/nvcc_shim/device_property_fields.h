/* The end of struct cudaDeviceProp: the fields that CUDA 13.0 removed, in place of the last eight reserved ones.
 * A name that the project has made a macro stays out. device_properties.h fills them, in this order. */
#ifndef clockRate
int clockRate;
#else
int nvcc_shim_clockRate;
#endif
#ifndef memoryClockRate
int memoryClockRate;
#else
int nvcc_shim_memoryClockRate;
#endif
#ifndef computeMode
int computeMode;
#else
int nvcc_shim_computeMode;
#endif
#ifndef deviceOverlap
int deviceOverlap;
#else
int nvcc_shim_deviceOverlap;
#endif
#ifndef kernelExecTimeoutEnabled
int kernelExecTimeoutEnabled;
#else
int nvcc_shim_kernelExecTimeoutEnabled;
#endif
#ifndef maxTexture1DLinear
int maxTexture1DLinear;
#else
int nvcc_shim_maxTexture1DLinear;
#endif
#ifndef singleToDoublePrecisionPerfRatio
int singleToDoublePrecisionPerfRatio;
#else
int nvcc_shim_singleToDoublePrecisionPerfRatio;
#endif
#ifndef cooperativeMultiDeviceLaunch
int cooperativeMultiDeviceLaunch;
#else
int nvcc_shim_cooperativeMultiDeviceLaunch;
#endif
