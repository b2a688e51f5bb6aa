/* Old forms and names of the Driver API that few programs use. Included after a compile has failed for want of one. */
#if !defined(NVCC_SHIM_DRIVER_FORMS_H) && !defined(__CUDA_API_PER_THREAD_DEFAULT_STREAM)
#define NVCC_SHIM_DRIVER_FORMS_H
#pragma GCC system_header

#include "fallback.h"

#if CUDA_VERSION >= 13000
#define CU_TARGET_COMPUTE_101 CU_TARGET_COMPUTE_110
#define CU_TARGET_COMPUTE_101A CU_TARGET_COMPUTE_110A
#define CU_TARGET_COMPUTE_101F CU_TARGET_COMPUTE_110F

/* SIZE_MAX says that a failure is not that of any one copy. */
static __inline CUresult nvcc_shim_driver_copy_batch(CUdeviceptr *to, CUdeviceptr *from, size_t *sizes, size_t count,
                                                     CUmemcpyAttributes *attributes, size_t *starts,
                                                     size_t attribute_count, size_t *failed, CUstream stream) {
    if (failed)
        *failed = (size_t)-1;
    return cuMemcpyBatchAsync(to, from, sizes, count, attributes, starts, attribute_count, stream);
}
#define NVCC_SHIM_SAME_99 0,
#define cuMemcpyBatchAsync_v2(...)                                                                                     \
    NVCC_SHIM_BY_COUNT(9, nvcc_shim_driver_copy_batch, cuMemcpyBatchAsync_v2, __VA_ARGS__)

#define nvcc_shim_driver_capture_3(stream, status, id)                                                                 \
    (cuStreamGetCaptureInfo_v3)(stream, status, id, NULL, NULL, NULL, NULL)
#define nvcc_shim_driver_capture_6(stream, status, id, graph, nodes, count)                                            \
    (cuStreamGetCaptureInfo_v3)(stream, status, id, graph, nodes, NULL, count)
#define nvcc_shim_driver_capture_7 (cuStreamGetCaptureInfo_v3)
#else
#define nvcc_shim_driver_capture_3(stream, status, id) (cuStreamGetCaptureInfo_v2)(stream, status, id, NULL, NULL, NULL)
#define nvcc_shim_driver_capture_6 (cuStreamGetCaptureInfo_v2)
#endif

#undef cuStreamGetCaptureInfo
#define cuStreamGetCaptureInfo(...)                                                                                    \
    NVCC_SHIM_17TH(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, nvcc_shim_driver_capture_7, nvcc_shim_driver_capture_6, 0,  \
                   0, nvcc_shim_driver_capture_3, 0, 0, 0)                                                             \
    (__VA_ARGS__)

#endif
