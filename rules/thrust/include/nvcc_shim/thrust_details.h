/* What libraries that are built on Thrust, such as CUSP, took from thrust::detail. The names come in by a using
 * directive, so each gives way to Thrust's own where a release still has it. */
#if !defined(NVCC_SHIM_THRUST_DETAILS_H) && defined(__cplusplus)
#define NVCC_SHIM_THRUST_DETAILS_H

#include <limits>
#include <stdint.h>
#include <thrust/detail/config.h>
#include <type_traits>

#include <cuda_runtime_api.h>

/* Undefined, these would all compare equal. */
#ifndef THRUST_DEVICE_COMPILER
#define THRUST_DEVICE_COMPILER_MSVC 1
#define THRUST_DEVICE_COMPILER_GCC 2
#define THRUST_DEVICE_COMPILER_CLANG 3
#define THRUST_DEVICE_COMPILER_NVCC 4
#ifdef __CUDACC__
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_NVCC
#else
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_GCC
#endif
#endif
#ifndef THRUST_HOST_COMPILER
#define THRUST_HOST_COMPILER_MSVC 1
#define THRUST_HOST_COMPILER_GCC 2
#define THRUST_HOST_COMPILER_CLANG 3
#ifdef __clang__
#define THRUST_HOST_COMPILER THRUST_HOST_COMPILER_CLANG
#else
#define THRUST_HOST_COMPILER THRUST_HOST_COMPILER_GCC
#endif
#endif
#ifndef THRUST_GCC_VERSION
#define THRUST_GCC_VERSION (__GNUC__ * 10000 + __GNUC_MINOR__ * 100 + __GNUC_PATCHLEVEL__)
#endif
#ifndef THRUST_DEPRECATED
#define THRUST_DEPRECATED __attribute__((deprecated))
#endif
#ifndef __thrust_forceinline__
#define __thrust_forceinline__ __forceinline__
#endif
#ifndef __thrust_compiler_fence
#define __thrust_compiler_fence() __sync_synchronize()
#endif
#ifndef __thrust_exec_check_disable__
#ifdef __NVCC__
#define __thrust_exec_check_disable__ _Pragma("nv_exec_check_disable")
#else
#define __thrust_exec_check_disable__
#endif
#endif

namespace nvcc_shim {
namespace thrust_details {

using ::int16_t;
using ::int32_t;
using ::int64_t;
using ::int8_t;
using ::intptr_t;
using ::uint16_t;
using ::uint32_t;
using ::uint64_t;
using ::uint8_t;
using ::uintptr_t;

using std::add_const;
using std::add_cv;
using std::add_volatile;
using std::conditional;
using std::enable_if;
using std::is_arithmetic;
using std::is_base_of;
using std::is_const;
using std::is_convertible;
using std::is_floating_point;
using std::is_integral;
using std::is_pointer;
using std::is_reference;
using std::is_same;
using std::is_signed;
using std::is_void;
using std::make_unsigned;
using std::remove_const;
using std::remove_cv;
using std::remove_reference;
using std::remove_volatile;

template <class T> using add_reference = std::add_lvalue_reference<T>;
template <class T> using is_pod = std::is_trivial<T>;
template <class T> using has_trivial_assign = std::is_trivially_copy_assignable<T>;
template <class T> using has_trivial_constructor = std::is_trivially_default_constructible<T>;
template <class T> using has_trivial_copy_constructor = std::is_trivially_copy_constructible<T>;
template <class T> using has_trivial_destructor = std::is_trivially_destructible<T>;

template <class From, class To, class T = void>
struct enable_if_convertible : std::enable_if<std::is_convertible<From, To>::value, T> {};

template <class... Conditions> struct and_ : std::true_type {};
template <class First, class... Others>
struct and_<First, Others...> : std::integral_constant<bool, First::value && and_<Others...>::value> {};

template <class... Conditions> struct or_ : std::false_type {};
template <class First, class... Others>
struct or_<First, Others...> : std::integral_constant<bool, First::value || or_<Others...>::value> {};

template <class T> struct integer_traits : std::numeric_limits<T> {
    static constexpr bool is_integral = std::is_integral<T>::value;
    static constexpr T const_min = std::numeric_limits<T>::min();
    static constexpr T const_max = std::numeric_limits<T>::max();
};

/* The narrowest signed type, from int up, that holds the difference of two such numbers. */
template <class Number> struct numeric_difference {
    using wider = typename std::conditional<(sizeof(Number) < sizeof(int)), int, long>::type;
    using integer = typename std::conditional<(sizeof(Number) < sizeof(long)), wider, long long>::type;
    static constexpr bool serves =
        !std::is_integral<Number>::value || (std::is_signed<Number>::value && sizeof(Number) >= 8);
    using type = typename std::conditional<serves, Number, integer>::type;
};

template <class Number>
__host__ __device__ typename numeric_difference<Number>::type numeric_distance(Number a, Number b) {
    using Difference = typename numeric_difference<Number>::type;
    return Difference(b) - Difference(a);
}

} // namespace thrust_details

namespace thrust_util {

template <class A, class B> __host__ __device__ A divide_ri(A count, B size) {
    return (count + (size - 1)) / size;
}

template <class A, class B> __host__ __device__ A divide_rz(A count, B size) {
    return count / size;
}

template <class A, class B> __host__ __device__ A round_i(A count, B size) {
    return size * divide_ri(count, size);
}

template <class A, class B> __host__ __device__ A round_z(A count, B size) {
    return size * divide_rz(count, size);
}

} // namespace thrust_util

namespace thrust_top {
/* Filled a tuple's unused places. */
struct null_type {};
} // namespace thrust_top
} // namespace nvcc_shim

THRUST_NAMESPACE_BEGIN
using namespace ::nvcc_shim::thrust_top;
namespace detail {
using namespace ::nvcc_shim::thrust_details;
namespace util {
using namespace ::nvcc_shim::thrust_util;
}
} // namespace detail
THRUST_NAMESPACE_END

#if THRUST_VERSION >= 300000
#include "thrust_padded_tuple.h"
#endif

#endif
