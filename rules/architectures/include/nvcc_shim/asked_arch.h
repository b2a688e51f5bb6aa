/* Shows the source the __CUDA_ARCH__ that its command asked for, once the toolkit's own headers have seen the real one.
 */
#pragma GCC system_header
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == NVCC_SHIM_BUILT_ARCH
#include <cuda_runtime.h>
#undef __CUDA_ARCH__
#define __CUDA_ARCH__ NVCC_SHIM_ASKED_ARCH
#endif
