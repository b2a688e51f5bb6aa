/* Driver API calls whose parameters changed in CUDA 12.0 or 13.0, in their old form beside the current one.
 *
 * cuda.h makes each name a macro for a versioned one, such as cuCtxCreate_v4. Here that becomes a function-like macro
 * which counts its arguments. Overloads would break the `decltype(&cuCtxCreate)` of code that loads the driver. */
#if !defined(NVCC_SHIM_DRIVER_SIGNATURES_H) && !defined(__CUDACC_RTC__) && !defined(__CUDA_API_VERSION_INTERNAL)
#define NVCC_SHIM_DRIVER_SIGNATURES_H

#include "fallback.h"

#ifdef __GNUC__
#pragma GCC system_header /* C89 and C++98 have no variadic macros */
#endif

NVCC_SHIM_BEGIN_FALLBACKS

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphInstantiate(CUgraphExec *exec, CUgraph graph, CUgraphNode *errorNode,
                                                             char *text, size_t size) {
    if (text && size) {
        text[0] = 0;
    }
    if (errorNode) {
        *errorNode = NULL;
    }
    return cuGraphInstantiate(exec, graph, 0);
}
#define cuGraphInstantiateWithFlags(...)                                                                               \
    NVCC_SHIM_BY_COUNT(5, nvcc_shim_old_cuGraphInstantiate, cuGraphInstantiateWithFlags, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphExecUpdate(CUgraphExec exec, CUgraph graph, CUgraphNode *errorNode,
                                                            CUgraphExecUpdateResult *result) {
    CUgraphExecUpdateResultInfo info = {CU_GRAPH_EXEC_UPDATE_ERROR, NULL, NULL};
    const CUresult status = cuGraphExecUpdate(exec, graph, &info);
    if (result) {
        *result = info.result;
    }
    if (errorNode) {
        *errorNode = info.errorNode;
    }
    return status;
}
#define cuGraphExecUpdate_v2(...)                                                                                      \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuGraphExecUpdate, cuGraphExecUpdate_v2, __VA_ARGS__)

/* Static, like the function of cuda.h that it may call. */
static __inline CUresult nvcc_shim_old_cuGetProcAddress(const char *symbol, void **address, int version,
                                                        cuuint64_t flags) {
    const CUresult status = cuGetProcAddress(symbol, address, version, flags, NULL);
    /* The current call succeeds with a null address for an unknown symbol. */
    return status == CUDA_SUCCESS && !*address ? CUDA_ERROR_NOT_FOUND : status;
}
#ifdef cuGetProcAddress_v2
#define cuGetProcAddress_v2_ptsz(...)                                                                                  \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuGetProcAddress, cuGetProcAddress_v2_ptsz, __VA_ARGS__)
#else
#define cuGetProcAddress_v2(...) NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuGetProcAddress, cuGetProcAddress_v2, __VA_ARGS__)
#endif

#if CUDA_VERSION >= 13000

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuCtxCreate(CUcontext *context, unsigned int flags, CUdevice device) {
    return cuCtxCreate(context, NULL, flags, device);
}
#define cuCtxCreate_v4(...) NVCC_SHIM_BY_COUNT(3, nvcc_shim_old_cuCtxCreate, cuCtxCreate_v4, __VA_ARGS__)

#ifndef cuCtxCreate_v2
NVCC_SHIM_FALLBACK CUresult cuCtxCreate_v2(CUcontext *context, unsigned int flags, CUdevice device) {
    return cuCtxCreate(context, NULL, flags, device);
}
#endif

#ifndef cuCtxCreate_v3
NVCC_SHIM_FALLBACK CUresult cuCtxCreate_v3(CUcontext *context, CUexecAffinityParam *affinities, int count,
                                           unsigned int flags, CUdevice device) {
    CUctxCreateParams params = {NULL, 0, NULL};
    params.execAffinityParams = affinities;
    params.numExecAffinityParams = count;
    return cuCtxCreate(context, count ? &params : NULL, flags, device);
}
#endif

NVCC_SHIM_FALLBACK CUmemLocation nvcc_shim_driver_location(CUdevice device) {
    CUmemLocation location;
    const int host = -1; /* CU_DEVICE_CPU, whose cast -Wold-style-cast would report */
    location.type = device == host ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE;
    location.id = device == host ? 0 : device;
    return location;
}

/* Both forms have four parameters, so only the type of the last one tells them apart. */
#if defined(NVCC_SHIM_WITH_OVERLOADS)
NVCC_SHIM_FALLBACK CUresult cuMemAdvise(CUdeviceptr memory, size_t size, CUmem_advise advice, CUdevice device) {
    return cuMemAdvise(memory, size, advice, nvcc_shim_driver_location(device));
}
#elif !defined(__cplusplus) && defined(__GNUC__)
#define nvcc_shim_old_cuMemAdvise(memory, size, advice, where)                                                         \
    (cuMemAdvise_v2)(memory, size, advice, NVCC_SHIM_AS_LOCATION(CUmemLocation, nvcc_shim_driver_location, where))
#define cuMemAdvise_v2(...) NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuMemAdvise, cuMemAdvise_v2, __VA_ARGS__)
#endif

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuMemPrefetchAsync(CUdeviceptr memory, size_t size, CUdevice device,
                                                             CUstream stream) {
    return cuMemPrefetchAsync(memory, size, nvcc_shim_driver_location(device), 0, stream);
}
#define cuMemPrefetchAsync_v2(...)                                                                                     \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuMemPrefetchAsync, cuMemPrefetchAsync_v2, __VA_ARGS__)
#define cuMemPrefetchAsync_v2_ptsz(...)                                                                                \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuMemPrefetchAsync, cuMemPrefetchAsync_v2_ptsz, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuStreamGetCaptureInfo(CUstream stream, CUstreamCaptureStatus *status,
                                                                 cuuint64_t *id, CUgraph *graph,
                                                                 const CUgraphNode **nodes, size_t *count) {
    return cuStreamGetCaptureInfo(stream, status, id, graph, nodes, NULL, count);
}
#define cuStreamGetCaptureInfo_v3(...)                                                                                 \
    NVCC_SHIM_BY_COUNT(6, nvcc_shim_old_cuStreamGetCaptureInfo, cuStreamGetCaptureInfo_v3, __VA_ARGS__)
#define cuStreamGetCaptureInfo_v3_ptsz(...)                                                                            \
    NVCC_SHIM_BY_COUNT(6, nvcc_shim_old_cuStreamGetCaptureInfo, cuStreamGetCaptureInfo_v3_ptsz, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuStreamUpdateCaptureDependencies(CUstream stream, CUgraphNode *nodes,
                                                                            size_t count, unsigned int flags) {
    return cuStreamUpdateCaptureDependencies(stream, nodes, NULL, count, flags);
}
#define cuStreamUpdateCaptureDependencies_v2(...)                                                                      \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuStreamUpdateCaptureDependencies, cuStreamUpdateCaptureDependencies_v2,       \
                       __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies_v2_ptsz(...)                                                                 \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuStreamUpdateCaptureDependencies, cuStreamUpdateCaptureDependencies_v2_ptsz,  \
                       __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphGetEdges(CUgraph graph, CUgraphNode *from, CUgraphNode *to,
                                                          size_t *count) {
    return cuGraphGetEdges(graph, from, to, NULL, count);
}
#define cuGraphGetEdges_v2(...) NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuGraphGetEdges, cuGraphGetEdges_v2, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphNodeGetDependencies(CUgraphNode node, CUgraphNode *found,
                                                                     size_t *count) {
    return cuGraphNodeGetDependencies(node, found, NULL, count);
}
#define cuGraphNodeGetDependencies_v2(...)                                                                             \
    NVCC_SHIM_BY_COUNT(3, nvcc_shim_old_cuGraphNodeGetDependencies, cuGraphNodeGetDependencies_v2, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphNodeGetDependentNodes(CUgraphNode node, CUgraphNode *found,
                                                                       size_t *count) {
    return cuGraphNodeGetDependentNodes(node, found, NULL, count);
}
#define cuGraphNodeGetDependentNodes_v2(...)                                                                           \
    NVCC_SHIM_BY_COUNT(3, nvcc_shim_old_cuGraphNodeGetDependentNodes, cuGraphNodeGetDependentNodes_v2, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphAddDependencies(CUgraph graph, const CUgraphNode *from,
                                                                 const CUgraphNode *to, size_t count) {
    return cuGraphAddDependencies(graph, from, to, NULL, count);
}
#define cuGraphAddDependencies_v2(...)                                                                                 \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuGraphAddDependencies, cuGraphAddDependencies_v2, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphRemoveDependencies(CUgraph graph, const CUgraphNode *from,
                                                                    const CUgraphNode *to, size_t count) {
    return cuGraphRemoveDependencies(graph, from, to, NULL, count);
}
#define cuGraphRemoveDependencies_v2(...)                                                                              \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cuGraphRemoveDependencies, cuGraphRemoveDependencies_v2, __VA_ARGS__)

NVCC_SHIM_FALLBACK CUresult nvcc_shim_old_cuGraphAddNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after,
                                                         size_t count, CUgraphNodeParams *params) {
    return cuGraphAddNode(node, graph, after, NULL, count, params);
}
#define cuGraphAddNode_v2(...) NVCC_SHIM_BY_COUNT(5, nvcc_shim_old_cuGraphAddNode, cuGraphAddNode_v2, __VA_ARGS__)

#endif /* 13.0 */

NVCC_SHIM_END_FALLBACKS

#endif
