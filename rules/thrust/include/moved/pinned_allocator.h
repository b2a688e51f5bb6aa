/* Thrust's allocator of page-locked host memory, which CUDA 12.0 removed. */
#ifndef NVCC_SHIM_PINNED_ALLOCATOR_H
#define NVCC_SHIM_PINNED_ALLOCATOR_H

#include <cuda_runtime.h>
#include <cstddef>
#include <new>
#include <thrust/detail/config.h>

THRUST_NAMESPACE_BEGIN
namespace system {
namespace cuda {
namespace experimental {

template <class T> struct pinned_allocator {
    using value_type = T;
    using pointer = T *;
    using const_pointer = const T *;
    using reference = T &;
    using const_reference = const T &;
    using size_type = std::size_t;
    using difference_type = std::ptrdiff_t;
    template <class Other> struct rebind { using other = pinned_allocator<Other>; };

    pinned_allocator() = default;
    template <class Other> __host__ __device__ pinned_allocator(const pinned_allocator<Other> &) {}

    size_type max_size() const {
        return static_cast<size_type>(-1) / sizeof(T);
    }

    pointer allocate(size_type count, const void * = nullptr) {
        void *memory = nullptr;
        if (count > max_size() || cudaMallocHost(&memory, count * sizeof(T)) != cudaSuccess) {
            cudaGetLastError();
            throw std::bad_alloc();
        }
        return static_cast<pointer>(memory);
    }

    void deallocate(pointer memory, size_type) {
        cudaFreeHost(memory);
    }

    __host__ __device__ bool operator==(const pinned_allocator &) const {
        return true;
    }
    __host__ __device__ bool operator!=(const pinned_allocator &) const {
        return false;
    }
};

} // namespace experimental
} // namespace cuda
} // namespace system

namespace cuda {
namespace experimental {
using system::cuda::experimental::pinned_allocator;
} // namespace experimental
} // namespace cuda
THRUST_NAMESPACE_END

#endif
