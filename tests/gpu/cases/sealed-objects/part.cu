// Compiled twice, with PART naming the function and STEP what it adds.
__device__ int lanes = 32; // in both objects, as code that is not relocatable may have it

namespace {
template <int Step> __global__ void add(int *value) {
    atomicAdd(value, Step);
}

#define LAUNCH(kernel, argument) kernel<<<1, lanes>>>(argument)

static __global__ void idle() {}

__device__ void start(int *value) {
    LAUNCH(add<STEP>, value);
}

__global__ void parent(int *value) {
    start(value);
}
} // namespace

int PART() {
    int result = 0, *value = 0;
    cudaMalloc(&value, sizeof result);
    cudaMemset(value, 0, sizeof result);
    idle<<<1, 1>>>();
    parent<<<1, 1>>>(value);
    return cudaMemcpy(&result, value, sizeof result, cudaMemcpyDeviceToHost) == cudaSuccess ? result : -1;
}
