/* The old form of each changed call, and on CUDA 13 the current one beside it. Valid as C89 and as C++98. */
#include <cuda.h>
#include <cuda_runtime_api.h>

int old_forms(CUcontext *context, cudaGraphNode_t *node, size_t *count, enum cudaGraphExecUpdateResult *result) {
    int failures = cuCtxCreate(context, 0, 0) != CUDA_SUCCESS;
    failures += cuMemAdvise(0, 1, CU_MEM_ADVISE_SET_READ_MOSTLY, 0) != CUDA_SUCCESS;
    failures += cuMemPrefetchAsync(0, 1, CU_DEVICE_CPU, NULL) != CUDA_SUCCESS;
    failures += cuGraphGetEdges(NULL, node, node, count) != CUDA_SUCCESS;
    failures += cudaMemAdvise(NULL, 1, cudaMemAdviseSetReadMostly, 0) != cudaSuccess;
    failures += cudaMemPrefetchAsync(NULL, 1, cudaCpuDeviceId, NULL) != cudaSuccess;
    failures += cudaGraphGetEdges(NULL, node, node, count) != cudaSuccess;
    failures += cudaGraphExecUpdate(NULL, NULL, node, result) != cudaSuccess;
    return failures + CU_TARGET_COMPUTE_20 + cudaDevAttrCooperativeMultiDeviceLaunch;
}

#if CUDA_VERSION >= 13000
__typeof__(&cuCtxCreate) loaded_at_run_time;

int current_forms(CUcontext *context, cudaGraphNode_t *node, size_t *count, struct cudaMemLocation where) {
    if (cuCtxCreate(context, NULL, 0, 0) != CUDA_SUCCESS || cudaGraphGetEdges(NULL, node, node, NULL, count)) {
        return 1;
    }
    return cudaMemAdvise(NULL, 1, cudaMemAdviseSetReadMostly, where) || cudaMemPrefetchAsync(NULL, 1, where, 0, NULL);
}
#endif
