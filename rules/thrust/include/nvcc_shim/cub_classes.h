/* Classes that CUB removed. Included after a compile has failed for want of one. */
#if !defined(NVCC_SHIM_CUB_CLASSES_H) && defined(__CUDACC__)
#define NVCC_SHIM_CUB_CLASSES_H

#include <cub/iterator/tex_obj_input_iterator.cuh>

namespace cub {
namespace nvcc_shim_restored {

template <class T, int unique_id, class Offset = ptrdiff_t> using TexRefInputIterator = TexObjInputIterator<T, Offset>;

/* A barrier for a grid whose blocks are all resident. */
class GridBarrier {
  protected:
    unsigned *counters = nullptr; /* blocks that have arrived, and barriers that have been passed */

  public:
    __device__ void Sync() const {
        __threadfence();
        __syncthreads();
        if (threadIdx.x == 0 && threadIdx.y == 0 && threadIdx.z == 0) {
            const unsigned last = gridDim.x * gridDim.y * gridDim.z - 1;
            const unsigned passed = atomicAdd(counters + 1, 0);
            __threadfence();
            if (atomicInc(counters, last) == last) {
                __threadfence();
                atomicAdd(counters + 1, 1);
            }
            while (atomicAdd(counters + 1, 0) == passed) {
            }
            __threadfence();
        }
        __syncthreads();
    }
};

class GridBarrierLifetime : public GridBarrier {
  public:
    virtual ~GridBarrierLifetime() {
        HostReset();
    }

    cudaError_t HostReset() {
        const cudaError_t status = counters ? cudaFree(counters) : cudaSuccess;
        counters = nullptr;
        return status;
    }

    cudaError_t Setup(int /* blocks */) {
        if (counters)
            return cudaSuccess;
        const cudaError_t status = cudaMalloc(&counters, 2 * sizeof *counters);
        return status != cudaSuccess ? status : cudaMemset(counters, 0, 2 * sizeof *counters);
    }
};

/* One warp for each row. */
template <class Value>
__global__ void multiply_rows(const Value *values, const int *starts, const int *columns, const Value *x, Value *y,
                              int rows) {
    __shared__ Value parts[4][32];
    const long long row = 4LL * blockIdx.x + threadIdx.y;
    Value sum = 0;
    for (long long i = row < rows ? starts[row] + threadIdx.x : 0; row < rows && i < starts[row + 1]; i += 32)
        sum += values[i] * x[columns[i]];
    parts[threadIdx.y][threadIdx.x] = sum;
    __syncthreads();
    if (threadIdx.x != 0 || row >= rows)
        return;
    for (int lane = 1; lane < 32; lane++)
        sum += parts[threadIdx.y][lane];
    y[row] = sum;
}

struct DeviceSpmv {
    template <class Value>
    static cudaError_t CsrMV(void *storage, size_t &storage_bytes, const Value *values, const int *starts,
                             const int *columns, const Value *x, Value *y, int rows, int column_count,
                             int /* nonzeros */, cudaStream_t stream = 0, bool synchronous = false) {
        if (rows < 0 || column_count < 0)
            return cudaErrorInvalidValue;
        if (!storage)
            storage_bytes = 1;
        if (!storage || !rows)
            return cudaSuccess;
        multiply_rows<<<(rows + 3U) / 4, dim3(32, 4), 0, stream>>>(values, starts, columns, x, y, rows);
        const cudaError_t status = cudaPeekAtLastError();
        return status == cudaSuccess && synchronous ? cudaStreamSynchronize(stream) : status;
    }
};

} // namespace nvcc_shim_restored
using namespace nvcc_shim_restored;
} // namespace cub

#endif
