// Sums the rows of an image in the style of 2012: a texture reference, the SDK's cutil.h, cudaThreadSynchronize, and
// a reduction that counts on the lanes of a warp running in lockstep.
#include <cutil.h>
#include <stdio.h>

enum { WIDTH = 32, HEIGHT = 512 };

texture<int, 1, cudaReadModeElementType> image;

__global__ void sum_rows(int *sums) {
    __shared__ volatile int partial[WIDTH];
    int lane = threadIdx.x;
    partial[lane] = tex1Dfetch(image, blockIdx.x * WIDTH + lane);
    for (int distance = WIDTH / 2; distance > 0; distance /= 2)
        if (lane < distance)
            partial[lane] += partial[lane + distance];
    if (lane == 0)
        sums[blockIdx.x] = partial[0];
}

int main() {
    static int pixels[HEIGHT][WIDTH], expected[HEIGHT], sums[HEIGHT];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            expected[y] += pixels[y][x] = (x * 37 + y * 101) % 256;

    int *device_pixels, *device_sums;
    CUDA_SAFE_CALL(cudaMalloc((void **)&device_pixels, sizeof pixels));
    CUDA_SAFE_CALL(cudaMalloc((void **)&device_sums, sizeof sums));
    CUDA_SAFE_CALL(cudaMemcpy(device_pixels, pixels, sizeof pixels, cudaMemcpyHostToDevice));
    CUDA_SAFE_CALL(cudaBindTexture(0, image, device_pixels, sizeof pixels));
    sum_rows<<<HEIGHT, WIDTH>>>(device_sums);
    CUDA_SAFE_CALL(cudaGetLastError());
    CUDA_SAFE_CALL(cudaThreadSynchronize());
    CUDA_SAFE_CALL(cudaMemcpy(sums, device_sums, sizeof sums, cudaMemcpyDeviceToHost));

    int right = 0;
    for (int y = 0; y < HEIGHT; y++)
        right += sums[y] == expected[y];
    printf("%s: %d of %d row sums equal the CPU's\n", right == HEIGHT ? "PASS" : "FAIL", right, (int)HEIGHT);
    return right != HEIGHT;
}
