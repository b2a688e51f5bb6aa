/* The cudaThread* calls, which CUDA 13.0 removed. Since 4.0 each was another name for a cudaDevice* call. */
#if !defined(NVCC_SHIM_RUNTIME_THREAD_H) && !defined(__CUDACC_RTC__) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
#define NVCC_SHIM_RUNTIME_THREAD_H

#include "fallback.h"

#if defined(__cplusplus) && __cplusplus < 201103L && !defined(_MSC_VER)
/* In C++98 only a class gives way to a static function of its name. Constructing it makes the call. */
#define NVCC_SHIM_RENAMED_CALL(old, current)                                                                           \
    struct old {                                                                                                       \
        cudaError_t status;                                                                                            \
        old() : status(current()) {}                                                                                   \
        operator cudaError_t() const {                                                                                 \
            return status;                                                                                             \
        }                                                                                                              \
    };
#else
#define NVCC_SHIM_RENAMED_CALL(old, current)                                                                           \
    NVCC_SHIM_FALLBACK cudaError_t old(void) {                                                                         \
        return current();                                                                                              \
    }
#endif

NVCC_SHIM_BEGIN_FALLBACKS

#ifndef cudaThreadSynchronize
NVCC_SHIM_RENAMED_CALL(cudaThreadSynchronize, cudaDeviceSynchronize)
#endif

#ifndef cudaThreadExit
NVCC_SHIM_RENAMED_CALL(cudaThreadExit, cudaDeviceReset)
#endif

#ifndef cudaThreadSetLimit
NVCC_SHIM_FALLBACK cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value) {
    return cudaDeviceSetLimit(limit, value);
}
#endif

#ifndef cudaThreadGetLimit
NVCC_SHIM_FALLBACK cudaError_t cudaThreadGetLimit(size_t *value, enum cudaLimit limit) {
    return cudaDeviceGetLimit(value, limit);
}
#endif

#ifndef cudaThreadSetCacheConfig
NVCC_SHIM_FALLBACK cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache cacheConfig) {
    return cudaDeviceSetCacheConfig(cacheConfig);
}
#endif

#ifndef cudaThreadGetCacheConfig
NVCC_SHIM_FALLBACK cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *cacheConfig) {
    return cudaDeviceGetCacheConfig(cacheConfig);
}
#endif

NVCC_SHIM_END_FALLBACKS

#endif
