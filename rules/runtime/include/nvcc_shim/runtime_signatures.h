/* Runtime API calls whose parameters changed in CUDA 12.0 or 13.0, in their old form beside the current one.
 * C++ tells the two apart by overloading, and C by the number of arguments. */
#if !defined(NVCC_SHIM_RUNTIME_SIGNATURES_H) && !defined(__CUDACC_RTC__)
#define NVCC_SHIM_RUNTIME_SIGNATURES_H

#include "fallback.h"

#if defined(NVCC_SHIM_WITH_OVERLOADS) || !defined(__cplusplus)

#ifdef __GNUC__
#pragma GCC system_header /* C89 has no variadic macros */
#endif

#ifdef __cplusplus
#define NVCC_SHIM_OLD(call) call
#define NVCC_SHIM_DEFAULT(value) = value
#else
#define NVCC_SHIM_OLD(call) nvcc_shim_old_##call
#define NVCC_SHIM_DEFAULT(value)
#endif

NVCC_SHIM_BEGIN_FALLBACKS

#ifndef cudaGraphExecUpdate
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphExecUpdate)(cudaGraphExec_t exec, cudaGraph_t graph,
                                                                  cudaGraphNode_t *errorNode,
                                                                  enum cudaGraphExecUpdateResult *result) {
    cudaGraphExecUpdateResultInfo info = {cudaGraphExecUpdateError, NULL, NULL};
    const cudaError_t status = cudaGraphExecUpdate(exec, graph, &info);
    if (errorNode) {
        *errorNode = info.errorNode;
    }
    if (result) {
        *result = info.result;
    }
    return status;
}
#ifndef __cplusplus
#define cudaGraphExecUpdate(...)                                                                                       \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaGraphExecUpdate, cudaGraphExecUpdate, __VA_ARGS__)
#endif
#endif

/* cuda_runtime.h has kept this form for C++. */
#if !defined(__cplusplus) && !defined(cudaGraphInstantiate)
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphInstantiate)(cudaGraphExec_t *exec, cudaGraph_t graph,
                                                                   cudaGraphNode_t *errorNode, char *text,
                                                                   size_t size) {
    if (errorNode) {
        *errorNode = NULL;
    }
    if (text && size) {
        text[0] = 0;
    }
    return cudaGraphInstantiate(exec, graph, 0);
}
#define cudaGraphInstantiate(...)                                                                                      \
    NVCC_SHIM_BY_COUNT(5, nvcc_shim_old_cudaGraphInstantiate, cudaGraphInstantiate, __VA_ARGS__)
#endif

#if CUDART_VERSION >= 13000

NVCC_SHIM_FALLBACK struct cudaMemLocation nvcc_shim_runtime_location(int device) {
    struct cudaMemLocation location;
    const int host = -1; /* cudaCpuDeviceId, whose cast -Wold-style-cast would report */
    location.type = device == host ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
    location.id = device == host ? 0 : device;
    return location;
}

#if defined(cudaMemAdvise)
/* The project adapts the call itself. */
#elif defined(__cplusplus)
NVCC_SHIM_FALLBACK cudaError_t cudaMemAdvise(const void *memory, size_t size, enum cudaMemoryAdvise advice,
                                             int device) {
    return cudaMemAdvise(memory, size, advice, nvcc_shim_runtime_location(device));
}
#elif defined(__GNUC__)
#define nvcc_shim_old_cudaMemAdvise(memory, size, advice, where)                                                       \
    (cudaMemAdvise)(memory, size, advice,                                                                              \
                    NVCC_SHIM_AS_LOCATION(struct cudaMemLocation, nvcc_shim_runtime_location, where))
#define cudaMemAdvise(...) NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaMemAdvise, cudaMemAdvise, __VA_ARGS__)
#endif

/* With a per-thread default stream, the toolkit makes these names macros for their _ptsz twins. */
#if !defined(cudaMemPrefetchAsync) || defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaMemPrefetchAsync)(const void *memory, size_t size, int device,
                                                                   cudaStream_t stream NVCC_SHIM_DEFAULT(0)) {
    return cudaMemPrefetchAsync(memory, size, nvcc_shim_runtime_location(device), 0, stream);
}
#endif

#if !defined(cudaStreamGetCaptureInfo) || defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaStreamGetCaptureInfo)(cudaStream_t stream,
                                                                       enum cudaStreamCaptureStatus *status,
                                                                       unsigned long long *id, cudaGraph_t *graph,
                                                                       const cudaGraphNode_t **nodes, size_t *count) {
    return cudaStreamGetCaptureInfo(stream, status, id, graph, nodes, NULL, count);
}
#endif

/* In C++ a current call with NULL for its edge data could pick this form, so it waits for a failed compile. */
#if !defined(__cplusplus) || defined(NVCC_SHIM_OLD_OVERLOADS)
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaStreamUpdateCaptureDependencies)(
    cudaStream_t stream, cudaGraphNode_t *nodes, size_t count, unsigned int flags NVCC_SHIM_DEFAULT(0)) {
    return cudaStreamUpdateCaptureDependencies(stream, nodes, (const cudaGraphEdgeData *)0, count, flags);
}
#endif

#if !defined(__cplusplus) && defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)
#define cudaMemPrefetchAsync_ptsz(...)                                                                                 \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaMemPrefetchAsync, cudaMemPrefetchAsync_ptsz, __VA_ARGS__)
#define cudaStreamGetCaptureInfo_ptsz(...)                                                                             \
    NVCC_SHIM_BY_COUNT(6, nvcc_shim_old_cudaStreamGetCaptureInfo, cudaStreamGetCaptureInfo_ptsz, __VA_ARGS__)
#define cudaStreamUpdateCaptureDependencies_ptsz(...)                                                                  \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaStreamUpdateCaptureDependencies, cudaStreamUpdateCaptureDependencies_ptsz, \
                       __VA_ARGS__)
#elif !defined(__cplusplus)
#ifndef cudaMemPrefetchAsync
#define cudaMemPrefetchAsync(...)                                                                                      \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaMemPrefetchAsync, cudaMemPrefetchAsync, __VA_ARGS__)
#endif
#ifndef cudaStreamGetCaptureInfo
#define cudaStreamGetCaptureInfo(...)                                                                                  \
    NVCC_SHIM_BY_COUNT(6, nvcc_shim_old_cudaStreamGetCaptureInfo, cudaStreamGetCaptureInfo, __VA_ARGS__)
#endif
#ifndef cudaStreamUpdateCaptureDependencies
#define cudaStreamUpdateCaptureDependencies(...)                                                                       \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaStreamUpdateCaptureDependencies, cudaStreamUpdateCaptureDependencies,      \
                       __VA_ARGS__)
#endif
#endif

#ifndef cudaGraphGetEdges
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphGetEdges)(cudaGraph_t graph, cudaGraphNode_t *from,
                                                                cudaGraphNode_t *to, size_t *count) {
    return cudaGraphGetEdges(graph, from, to, NULL, count);
}
#ifndef __cplusplus
#define cudaGraphGetEdges(...) NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaGraphGetEdges, cudaGraphGetEdges, __VA_ARGS__)
#endif
#endif

#ifndef cudaGraphNodeGetDependencies
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphNodeGetDependencies)(cudaGraphNode_t node, cudaGraphNode_t *found,
                                                                           size_t *count) {
    return cudaGraphNodeGetDependencies(node, found, NULL, count);
}
#ifndef __cplusplus
#define cudaGraphNodeGetDependencies(...)                                                                              \
    NVCC_SHIM_BY_COUNT(3, nvcc_shim_old_cudaGraphNodeGetDependencies, cudaGraphNodeGetDependencies, __VA_ARGS__)
#endif
#endif

#ifndef cudaGraphNodeGetDependentNodes
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphNodeGetDependentNodes)(cudaGraphNode_t node,
                                                                             cudaGraphNode_t *found, size_t *count) {
    return cudaGraphNodeGetDependentNodes(node, found, NULL, count);
}
#ifndef __cplusplus
#define cudaGraphNodeGetDependentNodes(...)                                                                            \
    NVCC_SHIM_BY_COUNT(3, nvcc_shim_old_cudaGraphNodeGetDependentNodes, cudaGraphNodeGetDependentNodes, __VA_ARGS__)
#endif
#endif

#ifndef cudaGraphAddDependencies
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphAddDependencies)(cudaGraph_t graph, const cudaGraphNode_t *from,
                                                                       const cudaGraphNode_t *to, size_t count) {
    return cudaGraphAddDependencies(graph, from, to, NULL, count);
}
#ifndef __cplusplus
#define cudaGraphAddDependencies(...)                                                                                  \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaGraphAddDependencies, cudaGraphAddDependencies, __VA_ARGS__)
#endif
#endif

#ifndef cudaGraphRemoveDependencies
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphRemoveDependencies)(cudaGraph_t graph,
                                                                          const cudaGraphNode_t *from,
                                                                          const cudaGraphNode_t *to, size_t count) {
    return cudaGraphRemoveDependencies(graph, from, to, NULL, count);
}
#ifndef __cplusplus
#define cudaGraphRemoveDependencies(...)                                                                               \
    NVCC_SHIM_BY_COUNT(4, nvcc_shim_old_cudaGraphRemoveDependencies, cudaGraphRemoveDependencies, __VA_ARGS__)
#endif
#endif

#ifndef cudaGraphAddNode
NVCC_SHIM_FALLBACK cudaError_t NVCC_SHIM_OLD(cudaGraphAddNode)(cudaGraphNode_t *node, cudaGraph_t graph,
                                                               const cudaGraphNode_t *after, size_t count,
                                                               struct cudaGraphNodeParams *params) {
    return cudaGraphAddNode(node, graph, after, NULL, count, params);
}
#ifndef __cplusplus
#define cudaGraphAddNode(...) NVCC_SHIM_BY_COUNT(5, nvcc_shim_old_cudaGraphAddNode, cudaGraphAddNode, __VA_ARGS__)
#endif
#endif

/* What 12.x called the forms that now have the plain name. */
#ifdef NVCC_SHIM_OLD_OVERLOADS
#define cudaEventElapsedTime_v2 cudaEventElapsedTime
#define cudaGraphAddDependencies_v2 cudaGraphAddDependencies
#define cudaGraphAddNode_v2 cudaGraphAddNode
#define cudaGraphGetEdges_v2 cudaGraphGetEdges
#define cudaGraphNodeGetDependencies_v2 cudaGraphNodeGetDependencies
#define cudaGraphNodeGetDependentNodes_v2 cudaGraphNodeGetDependentNodes
#define cudaGraphRemoveDependencies_v2 cudaGraphRemoveDependencies
#define cudaMemAdvise_v2 cudaMemAdvise
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync
#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo
#define cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo
#define cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies
#endif

#endif /* 13.0 */

NVCC_SHIM_END_FALLBACKS

#endif
#endif
