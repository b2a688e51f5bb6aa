/* A thrust::tuple had ten places, and null_type filled those that were unused. One that is still written so acts as the
 * shorter tuple. */
#ifndef NVCC_SHIM_THRUST_PADDED_TUPLE_H
#define NVCC_SHIM_THRUST_PADDED_TUPLE_H

#include <cuda/std/tuple>

namespace nvcc_shim {

template <class Kept, class... Rest> struct unpadded;

template <class... Kept, class Next, class... Rest>
struct unpadded<cuda::std::tuple<Kept...>, Next, Rest...> : unpadded<cuda::std::tuple<Kept..., Next>, Rest...> {};

template <class... Kept, class... Rest> struct unpadded<cuda::std::tuple<Kept...>, thrust_top::null_type, Rest...> {
    using type = cuda::std::tuple<Kept...>;
};

template <class... Places>
using unpadded_tuple = typename unpadded<cuda::std::tuple<>, Places..., thrust_top::null_type>::type;

} // namespace nvcc_shim

#define NVCC_SHIM_NINE(prefix)                                                                                         \
    prefix Place0, prefix Place1, prefix Place2, prefix Place3, prefix Place4, prefix Place5, prefix Place6,           \
        prefix Place7, prefix Place8

namespace cuda {
namespace std {

template <NVCC_SHIM_NINE(class)>
class tuple<NVCC_SHIM_NINE(), ::nvcc_shim::thrust_top::null_type>
    : public ::nvcc_shim::unpadded_tuple<NVCC_SHIM_NINE()> {
    using Shorter = ::nvcc_shim::unpadded_tuple<NVCC_SHIM_NINE()>;

  public:
    using Shorter::Shorter;
    tuple() = default;
    __host__ __device__ tuple(const Shorter &values) : Shorter(values) {}

    template <class... Others> __host__ __device__ tuple &operator=(const tuple<Others...> &values) {
        Shorter::operator=(static_cast<const ::nvcc_shim::unpadded_tuple<Others...> &>(values));
        return *this;
    }
};

template <NVCC_SHIM_NINE(class)>
struct tuple_size<tuple<NVCC_SHIM_NINE(), ::nvcc_shim::thrust_top::null_type>>
    : tuple_size<::nvcc_shim::unpadded_tuple<NVCC_SHIM_NINE()>> {};

} // namespace std
} // namespace cuda

#undef NVCC_SHIM_NINE

#endif
