/* For code from before PyTorch 1.5, this function has the old meaning of the member. */
#pragma once
#pragma GCC system_header
#ifndef NVCC_SHIM_TORCH_ARITHMETIC
#include_next <ATen/ops/masked_select.h>
#else
#include <ATen/Context.h>
#include <ATen/TensorUtils.h>
#include <ATen/core/Tensor.h>
#define masked_select(...) nvcc_shim_masked_select(__VA_ARGS__)
#include_next <ATen/ops/masked_select.h>
#undef masked_select

namespace at {
inline Tensor masked_select(const Tensor &tensor, const Tensor &mask) {
    return tensor.masked_select(mask);
}
} // namespace at
#endif
