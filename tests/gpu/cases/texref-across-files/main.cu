// The reference, the kernel and the bind are in three files, and a field changes after the bind.
#include <stdio.h>

extern texture<float, 1> ramp;
__global__ void sample(float *out);

int main() {
    const float steps[2] = {10, 20};
    float *seen;
    cudaArray *array;
    cudaMallocHost(&seen, 2 * sizeof(float));
    cudaMallocArray(&array, &ramp.channelDesc, 2);
    cudaMemcpy2DToArray(array, 0, 0, steps, sizeof steps, sizeof steps, 1, cudaMemcpyHostToDevice);
    cudaBindTextureToArray(ramp, array);
    sample<<<1, 1>>>(seen);
    ramp.filterMode = cudaFilterModeLinear;
    sample<<<1, 1>>>(seen + 1);
    const bool ok = cudaDeviceSynchronize() == cudaSuccess && seen[0] == 20 && seen[1] == 15;
    puts(ok ? "PASS" : "FAIL");
    return !ok;
}
