#include <stdio.h>

texture<float, 2> image;
texture<float> line;
__global__ void sample(float *out) {
    *out = tex2D(image, 1.0f, 0.5f);
}
__global__ void fetch(float *out, int i) {
    *out = tex1Dfetch(line, i);
}

int main() {
    float px[4] = {10, 20, 30, 40}, got[3], *out = 0, *linear = 0;
    cudaChannelFormatDesc fmt = cudaCreateChannelDesc<float>();
    cudaArray *arr = 0;
    cudaMalloc(&out, sizeof got);
    cudaMallocArray(&arr, &fmt, 2, 2);
    cudaMemcpy2DToArray(arr, 0, 0, px, 8, 8, 2, cudaMemcpyHostToDevice);
    cudaBindTextureToArray(image, arr);
    sample<<<1, 1>>>(out);
    image.filterMode = cudaFilterModeLinear; // takes effect at the next launch, with no new bind
    sample<<<1, 1>>>(out + 1);

    size_t offset = 0;
    cudaMalloc(&linear, sizeof px);
    cudaMemcpy(linear, px, sizeof px, cudaMemcpyHostToDevice);
    cudaBindTexture(&offset, line, linear + 2, 8); // not aligned: the offset says by how much
    fetch<<<1, 1>>>(out + 2, offset / sizeof(float));
    cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
    const bool ok = cudaGetLastError() == cudaSuccess && got[0] == 20 && got[1] == 15 && got[2] == 30;
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
