#include <stdio.h>

__global__ void warp(int *out) {
    int lane = threadIdx.x, v = lane;
    for (int step = 16; step; step /= 2)
        v += __shfl_down(v, step);
    int odd = __ballot(lane & 1), some = __any(lane == 7), every = __all(lane < 31);
    int half = 0;
    if (lane < 16)
        half = __shfl(lane * 3, 5); // only half of the warp gets here
    __syncthreads();
    if (lane == 0) {
        out[0] = v;
        out[1] = odd;
        out[2] = some;
        out[3] = every;
        out[4] = half;
    }
}

int main() {
    int h[5] = {0}, *d = 0;
    cudaMalloc(&d, sizeof h);
    warp<<<1, 32>>>(d);
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    bool ok = h[0] == 496 && (unsigned)h[1] == 0xaaaaaaaau && h[2] && !h[3] && h[4] == 15;
    cudaError_t e = cudaGetLastError();
    if (e != cudaSuccess) {
        printf("FAIL: %s\n", cudaGetErrorString(e));
        return 1;
    }
    puts(ok ? "PASS" : "FAIL");
    return ok ? 0 : 1;
}
