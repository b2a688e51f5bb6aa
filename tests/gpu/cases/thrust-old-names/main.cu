// Leaves out the headers that device_vector.h once brought along.
#include <assert.h>
#include <stdio.h>
#include <thrust/device_vector.h>
#include <thrust/system/cuda/experimental/pinned_allocator.h>

struct is_odd : thrust::unary_function<int, bool> {
    __host__ __device__ bool operator()(int value) const {
        return value % 2 != 0;
    }
};

int main() {
    thrust::host_vector<int, thrust::cuda::experimental::pinned_allocator<int>> pinned(5);
    unsigned flags = 0;
    assert(cudaHostGetFlags(&flags, &pinned[0]) == cudaSuccess);
    thrust::sequence(pinned.begin(), pinned.end());
    thrust::device_vector<int> values = pinned;
    assert(thrust::count_if(values.begin(), values.end(), thrust::not1(is_odd())) == 3);
    assert(thrust::transform_reduce(values.begin(), values.end(), thrust::identity<int>(), 0, thrust::plus<int>()) ==
           10);
    puts("PASS");
}
