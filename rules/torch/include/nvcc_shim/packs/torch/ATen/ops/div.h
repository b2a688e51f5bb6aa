/* For code from before PyTorch 1.5, this function has the old meaning of the member. */
#pragma once
#pragma GCC system_header
#ifndef NVCC_SHIM_TORCH_ARITHMETIC
#include_next <ATen/ops/div.h>
#else
#include <ATen/Context.h>
#include <ATen/TensorUtils.h>
#include <ATen/core/Tensor.h>
#define div(...) nvcc_shim_div(__VA_ARGS__)
#include_next <ATen/ops/div.h>
#undef div

namespace at {
template <class Divisor, class... Rounding>
Tensor div(const Tensor &tensor, const Divisor &by, const Rounding &...rounding) {
    return tensor.div(by, rounding...);
}
} // namespace at
#endif
