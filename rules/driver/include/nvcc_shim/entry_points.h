/* Code with the PFN_ types that have no version expects the driver's calls of CUDA 12. Asked for those of 13, the
 * driver hands out some that take more parameters under the same name, such as cuCtxGetDevice. */
#pragma GCC system_header
#include <cuda.h>
#include <cuda_runtime.h>

#define NVCC_SHIM_LAST_OF_12 12090

static __inline cudaError_t nvcc_shim_entry_point_of_12(const char *symbol, void **address, unsigned long long flags,
                                                        enum cudaDriverEntryPointQueryResult *status) {
    return cudaGetDriverEntryPointByVersion(symbol, address, NVCC_SHIM_LAST_OF_12, flags, status);
}
#define NVCC_SHIM_FIRST_FOUR(symbol, address, flags, status, ...) (symbol, address, flags, status)
#define NVCC_SHIM_CALL_WITH(function, arguments) function arguments
#undef cudaGetDriverEntryPoint
#define cudaGetDriverEntryPoint(...)                                                                                   \
    NVCC_SHIM_CALL_WITH(nvcc_shim_entry_point_of_12, NVCC_SHIM_FIRST_FOUR(__VA_ARGS__, NULL, 0))

/* cuGetProcAddress is told the release by this macro. */
#undef CUDA_VERSION
#define CUDA_VERSION NVCC_SHIM_LAST_OF_12
