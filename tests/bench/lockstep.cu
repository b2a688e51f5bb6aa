// Times a few kernels. Built once with lockstep and once without, it shows what lockstep costs.
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include "timing.h"

enum { SIDE = 4096, TILE = 32, VALUES = 1 << 26 };

__global__ void multiply(const float *a, const float *b, float *product) {
    __shared__ float left[TILE][TILE], right[TILE][TILE];
    unsigned x = threadIdx.x, y = threadIdx.y, column = blockIdx.x * TILE + x, row = blockIdx.y * TILE + y;
    float sum = 0;
    for (int start = 0; start < SIDE; start += TILE) {
        left[y][x] = a[row * SIDE + start + x];
        right[y][x] = b[(start + y) * SIDE + column];
        __syncthreads();
        for (int k = 0; k < TILE; k++)
            sum += left[y][k] * right[k][x];
        __syncthreads();
    }
    product[row * SIDE + column] = sum;
}

int main() {
    thrust::device_vector<float> matrix(SIDE * SIDE, 1.0F), product(SIDE * SIDE);
    thrust::device_vector<int> values(VALUES), sums(VALUES);
    thrust::sequence(values.begin(), values.end());
    const float *input = matrix.data().get();
    report("matrix-product",
           [&] { multiply<<<dim3(SIDE / TILE, SIDE / TILE), dim3(TILE, TILE)>>>(input, input, product.data().get()); });
    report("reduce", [&] { thrust::reduce(values.begin(), values.end()); });
    report("scan", [&] { thrust::inclusive_scan(values.begin(), values.end(), sums.begin()); });
    report("sort", [&] { thrust::sort(sums.begin(), sums.end()); });
    return cudaGetLastError() != cudaSuccess;
}
