/* THC's arithmetic by type, from before at::Half had operators. */
#pragma once

#include <ATen/cuda/NumericLimits.cuh>
#include <c10/util/Half.h>
#include <cmath>
#include <nvcc_shim_torch/thc_general.h>
#include <type_traits>

#define NVCC_SHIM_TORCH_OPERATOR(Result, name, sign)                                                                   \
    static C10_HOST_DEVICE Result name(T a, T b) {                                                                     \
        return a sign b;                                                                                               \
    }
#define NVCC_SHIM_TORCH_FUNCTION(name)                                                                                 \
    static C10_HOST_DEVICE T name(T a) {                                                                               \
        return std::name(static_cast<Real>(a));                                                                        \
    }
#define NVCC_SHIM_TORCH_LIMIT(name, limit)                                                                             \
    static C10_HOST_DEVICE T name() {                                                                                  \
        return at::numeric_limits<T>::limit();                                                                         \
    }

template <class T> struct THCNumerics {
    using Real =
        typename std::conditional<std::is_floating_point<T>::value || std::is_integral<T>::value, T, float>::type;

    NVCC_SHIM_TORCH_LIMIT(min, lowest)
    NVCC_SHIM_TORCH_LIMIT(max, max)
    NVCC_SHIM_TORCH_LIMIT(lower_bound, lower_bound)
    NVCC_SHIM_TORCH_LIMIT(upper_bound, upper_bound)
    NVCC_SHIM_TORCH_OPERATOR(bool, lt, <)
    NVCC_SHIM_TORCH_OPERATOR(bool, le, <=)
    NVCC_SHIM_TORCH_OPERATOR(bool, gt, >)
    NVCC_SHIM_TORCH_OPERATOR(bool, ge, >=)
    NVCC_SHIM_TORCH_OPERATOR(bool, eq, ==)
    NVCC_SHIM_TORCH_OPERATOR(bool, ne, !=)
    NVCC_SHIM_TORCH_OPERATOR(T, add, +)
    NVCC_SHIM_TORCH_OPERATOR(T, sub, -)
    NVCC_SHIM_TORCH_OPERATOR(T, mul, *)
    NVCC_SHIM_TORCH_OPERATOR(T, div, /)
    NVCC_SHIM_TORCH_FUNCTION(abs)
    NVCC_SHIM_TORCH_FUNCTION(exp)
    NVCC_SHIM_TORCH_FUNCTION(log)
    NVCC_SHIM_TORCH_FUNCTION(log1p)
    NVCC_SHIM_TORCH_FUNCTION(sqrt)
    NVCC_SHIM_TORCH_FUNCTION(sin)
    NVCC_SHIM_TORCH_FUNCTION(cos)
    NVCC_SHIM_TORCH_FUNCTION(tanh)
    NVCC_SHIM_TORCH_FUNCTION(floor)
    NVCC_SHIM_TORCH_FUNCTION(ceil)

    static C10_HOST_DEVICE T neg(T a) {
        return -a;
    }
    static C10_HOST_DEVICE bool isnan(T a) {
        return a != a;
    }
};

#undef NVCC_SHIM_TORCH_OPERATOR
#undef NVCC_SHIM_TORCH_FUNCTION
#undef NVCC_SHIM_TORCH_LIMIT

template <class From, class To> struct ScalarConvert {
    static C10_HOST_DEVICE To to(const From value) {
        return static_cast<To>(value);
    }
};

template <class To, class From> C10_HOST_DEVICE To scalar_cast(From value) {
    return static_cast<To>(value);
}
