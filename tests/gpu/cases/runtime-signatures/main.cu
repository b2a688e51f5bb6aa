#include <assert.h>
#include <stdio.h>

__global__ void store(char unused, double *to, int value) {
    *to = value + unused;
}

static int advised(void *memory, cudaMemRangeAttribute what) {
    int device = -9;
    cudaMemRangeGetAttribute(&device, sizeof device, what, memory, 4096);
    return device;
}

static void check_managed_memory(double *memory) {
    for (int device = cudaCpuDeviceId; device <= 0; device++) {
        assert(cudaMemAdvise(memory, 4096, cudaMemAdviseSetPreferredLocation, device) == cudaSuccess);
        assert(cudaMemPrefetchAsync(memory, 4096, device) == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess);
        assert(advised(memory, cudaMemRangeAttributePreferredLocation) == device);
        assert(advised(memory, cudaMemRangeAttributeLastPrefetchLocation) == device);
    }
}

static void check_graphs() {
    cudaGraph_t graph = NULL;
    cudaGraphNode_t first = NULL, second = NULL, from = NULL, to = NULL;
    size_t count = 1;
    cudaGraphCreate(&graph, 0);
    cudaGraphAddEmptyNode(&first, graph, NULL, 0);
    cudaGraphAddEmptyNode(&second, graph, NULL, 0);
    assert(cudaGraphAddDependencies(graph, &first, &second, 1) == cudaSuccess);
    assert(cudaGraphGetEdges(graph, &from, &to, &count) == cudaSuccess && from == first && to == second);
    assert(cudaGraphNodeGetDependentNodes(first, &from, &count) == cudaSuccess && from == second);
    cudaGraphExec_t exec = NULL;
    cudaGraphExecUpdateResult result = cudaGraphExecUpdateError;
    assert(cudaGraphInstantiate(&exec, graph, NULL, NULL, 0) == cudaSuccess);
    assert(cudaGraphExecUpdate(exec, graph, &from, &result) == cudaSuccess && result == cudaGraphExecUpdateSuccess);
    assert(cudaGraphRemoveDependencies(graph, &first, &second, 1) == cudaSuccess);
    assert(cudaGraphExecUpdate(exec, graph, &from, &result) != cudaSuccess && result != cudaGraphExecUpdateSuccess);
}

static void check_explicit_launch(double *memory) {
    cudaConfigureCall(1, 1);
    cudaSetupArgument(41, 16);
    cudaSetupArgument('\1', 0);
    cudaSetupArgument(&memory, sizeof memory, 8);
    assert(cudaLaunch(store) == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess && *memory == 42);
}

static void check_pointer_attributes(double *memory) {
    cudaPointerAttributes found;
    assert(cudaPointerGetAttributes(&found, memory) == cudaSuccess && found.isManaged);
    assert(found.memoryType == cudaMemoryTypeDevice);
    assert(cudaPointerGetAttributes(&found, &found) == cudaErrorInvalidValue);
}

int main() {
    double *memory = NULL;
    assert(cudaMallocManaged(&memory, 4096) == cudaSuccess);
    check_managed_memory(memory);
    check_graphs();
    check_explicit_launch(memory);
    check_pointer_attributes(memory);
    puts("PASS");
}
