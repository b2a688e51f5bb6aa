/* Names that CUB removed in CUDA 12 and 13.0. Included after a compile has failed for want of one. They are in a
 * nested namespace, so that cub::Name still finds the toolkit's wherever it has one. */
#if !defined(NVCC_SHIM_CUB_NAMES_H) && defined(__CUDACC__)
#define NVCC_SHIM_CUB_NAMES_H

#include <cub/version.cuh>
#include <type_traits>

#if CUB_VERSION >= 200100
namespace cub {
namespace nvcc_shim_restored {
template <bool condition, class Then, class Else> struct If {
    using Type = typename std::conditional<condition, Then, Else>::type;
};
template <class A, class B> struct Equals {
    enum { VALUE = std::is_same<A, B>::value, NEGATE = !VALUE };
};
} // namespace nvcc_shim_restored
using namespace nvcc_shim_restored;
} // namespace cub
#endif

#if CUB_VERSION >= 300000
#include <cuda/functional>
#include <cuda/std/functional>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#define CUB_QUOTIENT_FLOOR(x, y) ((x) / (y))
#define CUB_QUOTIENT_CEILING(x, y) (((x) + (y)-1) / (y))
#define CUB_ROUND_UP_NEAREST(x, y) (CUB_QUOTIENT_CEILING(x, y) * (y))
#define CUB_ROUND_DOWN_NEAREST(x, y) (CUB_QUOTIENT_FLOOR(x, y) * (y))

namespace cub {
namespace nvcc_shim_restored {

using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;
using Max = ::cuda::maximum<>;
using Min = ::cuda::minimum<>;

template <int value> struct Int2Type {
    enum { VALUE = value };
};

template <class Value, class Offset = ptrdiff_t>
using CountingInputIterator = thrust::counting_iterator<Value, thrust::use_default, thrust::use_default, Offset>;
template <class Value, class Offset = ptrdiff_t> using ConstantInputIterator = thrust::constant_iterator<Value, Offset>;
template <class Offset = ptrdiff_t> using DiscardOutputIterator = thrust::discard_iterator<>;
template <class Value, class Conversion, class Input, class Offset = ptrdiff_t>
using TransformInputIterator = thrust::transform_iterator<Conversion, Input, Value, Value>;

template <class N, class D> __host__ __device__ constexpr N DivideAndRoundUp(N n, D d) {
    return static_cast<N>(n / d + (n % d != 0 ? 1 : 0));
}

__device__ __forceinline__ void CTA_SYNC() {
    __syncthreads();
}

#define NVCC_SHIM_SPECIAL_REGISTER(function, name)                                                                     \
    __device__ __forceinline__ unsigned function() {                                                                   \
        unsigned value = 0;                                                                                            \
        asm volatile("mov.u32 %0, %%" name ";" : "=r"(value));                                                         \
        return value;                                                                                                  \
    }
NVCC_SHIM_SPECIAL_REGISTER(LaneId, "laneid")
NVCC_SHIM_SPECIAL_REGISTER(WarpId, "warpid")
NVCC_SHIM_SPECIAL_REGISTER(LaneMaskLt, "lanemask_lt")
NVCC_SHIM_SPECIAL_REGISTER(LaneMaskLe, "lanemask_le")
NVCC_SHIM_SPECIAL_REGISTER(LaneMaskGt, "lanemask_gt")
NVCC_SHIM_SPECIAL_REGISTER(LaneMaskGe, "lanemask_ge")

} // namespace nvcc_shim_restored
} // namespace cub
#endif

#endif
