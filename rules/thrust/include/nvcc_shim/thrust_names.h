/* Names that CUDA 13.0's Thrust removed. Included after a compile has failed for want of one, and so before the source
 * has had a chance to configure Thrust: none of Thrust's own headers may be included here. */
#if !defined(NVCC_SHIM_THRUST_NAMES_H) && defined(__cplusplus)
#define NVCC_SHIM_THRUST_NAMES_H

#include <cuda_runtime.h>

#include "thrust_bases.h"

namespace thrust {
namespace nvcc_shim_restored {

template <class T = void> struct identity : unary_function<T, T> {
    __host__ __device__ constexpr const T &operator()(const T &value) const {
        return value;
    }
};

template <> struct identity<void> {
    template <class T> __host__ __device__ constexpr T &&operator()(T &&value) const {
        return static_cast<T &&>(value);
    }
};

/* One class serves both arities. */
template <class Predicate> struct unary_negate {
    using result_type = bool;
    mutable Predicate pred;
    __host__ __device__ explicit unary_negate(Predicate predicate) : pred(predicate) {}
#ifdef __CUDACC__
#pragma nv_exec_check_disable
#endif
    template <class... Operands> __host__ __device__ bool operator()(const Operands &...operands) const {
        return !pred(operands...);
    }
};

template <class Predicate> using binary_negate = unary_negate<Predicate>;

template <class Predicate> __host__ __device__ unary_negate<Predicate> not1(const Predicate &predicate) {
    return unary_negate<Predicate>(predicate);
}

template <class Predicate> __host__ __device__ binary_negate<Predicate> not2(const Predicate &predicate) {
    return binary_negate<Predicate>(predicate);
}

} // namespace nvcc_shim_restored
} // namespace thrust

#endif
