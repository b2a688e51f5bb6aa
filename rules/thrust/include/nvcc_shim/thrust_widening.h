/* Has a scan read its input as the output's type, where that is a wider number. */
#ifndef NVCC_SHIM_WIDENED
#pragma GCC system_header
#if !defined(NVCC_SHIM_WIDE_SCANS) || __cplusplus < 201402L
#define NVCC_SHIM_WIDENED(input, output) input
#else
#define NVCC_SHIM_WIDENED(input, output) ::nvcc_shim::widened<decltype(output)>(input)

#include <thrust/iterator/transform_iterator.h>
#include <iterator>
#include <type_traits>

namespace nvcc_shim {

template <class To> struct widen {
    typedef To result_type;
    template <class From> __host__ __device__ To operator()(const From &value) const {
        return static_cast<To>(value);
    }
};

template <class From, class To, bool = std::is_arithmetic<From>::value &&std::is_arithmetic<To>::value>
struct is_widening : std::false_type {};

template <class From, class To>
struct is_widening<From, To, true>
    : std::integral_constant<bool, (sizeof(To) > sizeof(From) || std::is_same<From, bool>::value) &&
                                       !std::is_same<From, To>::value &&
                                       (std::is_integral<From>::value || std::is_floating_point<To>::value)> {};

template <class Iterator>
using value_of = typename std::remove_cv<typename std::iterator_traits<Iterator>::value_type>::type;

template <class Output, class Input>
__host__ __device__ typename std::enable_if<!is_widening<value_of<Input>, value_of<Output>>::value, Input>::type
widened(Input input) {
    return input;
}

template <class Output, class Input>
__host__ __device__ typename std::enable_if<is_widening<value_of<Input>, value_of<Output>>::value,
                                            thrust::transform_iterator<widen<value_of<Output>>, Input>>::type
widened(Input input) {
    return thrust::make_transform_iterator(input, widen<value_of<Output>>());
}

} // namespace nvcc_shim
#endif
#endif
