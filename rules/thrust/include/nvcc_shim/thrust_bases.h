/* The base classes for function objects that CUDA 13.0's Thrust removed. They are in a nested namespace, so that
 * thrust::unary_function still finds the project's own, if it has put one there. */
#if !defined(NVCC_SHIM_THRUST_BASES_H) && defined(__cplusplus)
#define NVCC_SHIM_THRUST_BASES_H

namespace thrust {
namespace nvcc_shim_restored {

template <class Argument, class Result> struct unary_function {
    using argument_type = Argument;
    using result_type = Result;
};

template <class First, class Second, class Result> struct binary_function {
    using first_argument_type = First;
    using second_argument_type = Second;
    using result_type = Result;
};

} // namespace nvcc_shim_restored
using namespace nvcc_shim_restored;
} // namespace thrust

#endif
