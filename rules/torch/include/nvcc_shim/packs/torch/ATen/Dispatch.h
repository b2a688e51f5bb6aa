/* Lets the AT_DISPATCH macros take tensor.type(), as they did before PyTorch 2.6. */
#pragma once
#pragma GCC system_header
#include_next <ATen/Dispatch.h>

/* The macros call ::detail::scalar_type. A template gives way to an overload of PyTorch's or of the project's. */
namespace detail {
template <class Type> inline auto scalar_type(const Type &type) -> decltype(type.scalarType()) {
    return type.scalarType();
}
} // namespace detail

#ifndef AT_DISPATCH_ALL_TYPES_AND_HALF
#define AT_DISPATCH_ALL_TYPES_AND_HALF(type, name, ...)                                                                \
    AT_DISPATCH_ALL_TYPES_AND(::at::ScalarType::Half, type, name, __VA_ARGS__)
#endif
