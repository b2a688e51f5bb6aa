#include <assert.h>
#include <cub/block/block_reduce.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/iterator/counting_input_iterator.cuh>
#include <cub/iterator/transform_input_iterator.cuh>
#include <stdio.h>

struct square {
    __host__ __device__ int operator()(int value) const {
        return value * value;
    }
};

__global__ void highest_lane(int *result) {
    typedef cub::BlockReduce<int, 64> Reduce;
    __shared__ Reduce::TempStorage storage;
    const int highest = Reduce(storage).Reduce(static_cast<int>(cub::LaneId()), cub::Max());
    if (threadIdx.x == 0) {
        *result = CUB_MAX(highest, 5);
    }
}

int main() {
    typedef cub::CountingInputIterator<int> Counter;
    const cub::TransformInputIterator<int, square, Counter> squares(Counter(1), square());
    int *results = NULL;
    void *scratch = NULL;
    size_t size = 1 << 20;
    cudaMallocHost(&results, 2 * sizeof *results);
    cudaMalloc(&scratch, size);
    highest_lane<<<1, 64>>>(results);
    cub::DeviceReduce::Reduce(scratch, size, squares, results + 1, 4, cub::Sum(), 0);
    assert(cudaDeviceSynchronize() == cudaSuccess && results[0] == 31 && results[1] == 30);
    puts("PASS");
}
