#include <stdio.h>

texture<float, 1, cudaReadModeElementType> table;
__global__ void reverse(float *out) {
    out[threadIdx.x] = tex1Dfetch(table, 31 - (int)threadIdx.x);
}

int main() {
    float h[32], *in = 0, *out = 0;
    for (int i = 0; i < 32; i++)
        h[i] = 2.0f * i;
    cudaMalloc(&in, sizeof h);
    cudaMalloc(&out, sizeof h);
    cudaMemcpy(in, h, sizeof h, cudaMemcpyHostToDevice);
    cudaBindTexture(0, table, in, sizeof h);
    reverse<<<1, 32>>>(out);
    cudaMemcpy(h, out, sizeof h, cudaMemcpyDeviceToHost);
    cudaUnbindTexture(table);
    const bool ok = cudaGetLastError() == cudaSuccess && h[0] == 62.0f && h[30] == 2.0f;
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
