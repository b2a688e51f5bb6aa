/* Gives the project's own code a thrust::tuple of ten slots. Thrust itself needs the variadic one, so all of it is read
 * first, and `thrust` then names a namespace that differs in the tuple alone. */
#ifdef __cplusplus
#include <thrust/version.h>
#endif
/* A project's own Thrust 1 has the ten slots already. */
#if defined(__cplusplus) && THRUST_VERSION >= 200000
#pragma GCC system_header
#include "thrust_everything.h"

#include "thrust_padded_tuple.h"

namespace nvcc_shim_thrust {
using namespace ::thrust;
using ::nvcc_shim::thrust_top::null_type;

template <class A = null_type, class B = null_type, class C = null_type, class D = null_type, class E = null_type,
          class F = null_type, class G = null_type, class H = null_type, class I = null_type, class J = null_type>
using tuple = ::cuda::std::tuple<A, B, C, D, E, F, G, H, I, J>;

/* These also took a class that is derived from a tuple. */
template <class Other, class... Places>
::nvcc_shim::unpadded_tuple<Places...> *base_tuple(const ::cuda::std::tuple<Places...> *);
template <class Other> Other *base_tuple(...);
template <class Derived>
using base_tuple_of = ::cuda::std::remove_pointer_t<decltype(base_tuple<Derived>(static_cast<Derived *>(nullptr)))>;

template <class Tuple> struct tuple_size : ::cuda::std::tuple_size<base_tuple_of<Tuple>> {};
template <size_t Index, class Tuple> struct tuple_element : ::cuda::std::tuple_element<Index, base_tuple_of<Tuple>> {};
template <size_t Index, class Tuple> struct tuple_element<Index, const Tuple> {
    using type = const typename tuple_element<Index, Tuple>::type;
};

template <class First, class... Others>
__host__ __device__ auto make_zip_iterator(const ::cuda::std::tuple<First, Others...> &iterators) {
    return ::thrust::make_zip_iterator(static_cast<const ::nvcc_shim::unpadded_tuple<First, Others...> &>(iterators));
}

/* An alias of ten parameters cannot take a pack, so the slots are filled one by one. */
template <bool Full, class... Places> struct padded : padded<sizeof...(Places) == 9, Places..., null_type> {};
template <class... Places> struct padded<true, Places...> { using type = ::cuda::std::tuple<Places...>; };
template <class... Places> using padded_tuple = typename padded<sizeof...(Places) == 10, Places...>::type;

/* g++ cannot mangle the name of a function whose declared type is one of these. */
template <class... Values> __host__ __device__ auto tie(Values &...values) {
    return padded_tuple<Values &...>(values...);
}

template <class... Values> __host__ __device__ auto make_tuple(const Values &...values) {
    return padded_tuple<Values...>(values...);
}
} // namespace nvcc_shim_thrust

#define thrust nvcc_shim_thrust
#endif
