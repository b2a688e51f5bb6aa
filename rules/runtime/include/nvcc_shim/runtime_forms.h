/* Old forms of Runtime API calls that few programs use. Included after a compile has failed for want of one. */
#if !defined(NVCC_SHIM_RUNTIME_FORMS_H) && !defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)
#define NVCC_SHIM_RUNTIME_FORMS_H
#pragma GCC system_header

#include "fallback.h"

#ifdef __cplusplus
static inline cudaDeviceProp nvcc_shim_any_device() {
    cudaDeviceProp wishes = cudaDeviceProp();
    wishes.major = wishes.minor = -1;
    return wishes;
}
#define cudaDevicePropDontCare nvcc_shim_any_device()
#else
#define cudaDevicePropDontCare                                                                                         \
    { .major = -1, .minor = -1 }

/* The current call succeeds with a null address for an unknown symbol. */
static __inline cudaError_t nvcc_shim_entry_point(const char *symbol, void **address, unsigned long long flags) {
    const cudaError_t status = cudaGetDriverEntryPoint(symbol, address, flags, NULL);
    return status == cudaSuccess && !*address ? cudaErrorSymbolNotFound : status;
}
#define cudaGetDriverEntryPoint(...) NVCC_SHIM_BY_COUNT(3, nvcc_shim_entry_point, cudaGetDriverEntryPoint, __VA_ARGS__)

#if CUDART_VERSION >= 13000
#define nvcc_shim_capture_3(stream, status, id) (cudaStreamGetCaptureInfo)(stream, status, id, NULL, NULL, NULL, NULL)
#define nvcc_shim_capture_6(stream, status, id, graph, nodes, count)                                                   \
    (cudaStreamGetCaptureInfo)(stream, status, id, graph, nodes, NULL, count)
#define nvcc_shim_capture_7 (cudaStreamGetCaptureInfo)
#else
#define nvcc_shim_capture_3(stream, status, id) (cudaStreamGetCaptureInfo_v2)(stream, status, id, NULL, NULL, NULL)
#define nvcc_shim_capture_6 (cudaStreamGetCaptureInfo_v2)
#endif
#undef cudaStreamGetCaptureInfo
#define cudaStreamGetCaptureInfo(...)                                                                                  \
    NVCC_SHIM_17TH(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, nvcc_shim_capture_7, nvcc_shim_capture_6, 0, 0,             \
                   nvcc_shim_capture_3, 0, 0, 0)                                                                       \
    (__VA_ARGS__)
#endif

#if CUDART_VERSION >= 13000
/* SIZE_MAX says that a failure is not that of any one copy. */
static __inline cudaError_t nvcc_shim_copy_batch(const void *to, const void *from, const size_t *sizes, size_t count,
                                                 struct cudaMemcpyAttributes *attributes, size_t *starts,
                                                 size_t attribute_count, size_t *failed, cudaStream_t stream) {
    if (failed)
        *failed = (size_t)-1;
    return cudaMemcpyBatchAsync((void *const *)to, (const void *const *)from, sizes, count, attributes, starts,
                                attribute_count, stream);
}
#define NVCC_SHIM_SAME_99 0,
#define cudaMemcpyBatchAsync(...) NVCC_SHIM_BY_COUNT(9, nvcc_shim_copy_batch, cudaMemcpyBatchAsync, __VA_ARGS__)
#endif

#endif
