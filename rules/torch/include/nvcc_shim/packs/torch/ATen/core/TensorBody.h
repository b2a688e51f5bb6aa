/* For code from before PyTorch 1.5, the members whose meaning has changed are declared under other names, and
 * old_arithmetic.h takes their place. */
#pragma once
#pragma GCC system_header
#ifndef NVCC_SHIM_TORCH_ARITHMETIC
#include_next <ATen/core/TensorBody.h>
#else
#include <ATen/core/DeprecatedTypeProperties.h>
#include <ATen/core/QuantizerBase.h>
#include <ATen/core/TensorAccessor.h>
#include <ATen/core/TensorBase.h>
#include <c10/core/Scalar.h>
#include <c10/core/Stream.h>
#include <c10/util/OptionalArrayRef.h>
#include <nvcc_shim_torch/old_arithmetic.h>

#define div(...) nvcc_shim_div(__VA_ARGS__)
/* Where it is given just `other`, operator/= is calling it, and must get the old meaning. */
#define NVCC_SHIM_TORCH_CALLS_other , div_
#define NVCC_SHIM_TORCH_SECOND(first, second, ...) second
#define NVCC_SHIM_TORCH_PICK(...) NVCC_SHIM_TORCH_SECOND(__VA_ARGS__)
#define div_(first, ...) NVCC_SHIM_TORCH_PICK(NVCC_SHIM_TORCH_CALLS_##first, nvcc_shim_div_, )(first, ##__VA_ARGS__)
#define clone(...) nvcc_shim_clone(__VA_ARGS__)
#define masked_fill(...) nvcc_shim_masked_fill(__VA_ARGS__)
#define masked_fill_(...) nvcc_shim_masked_fill_(__VA_ARGS__)
#define masked_scatter(...) nvcc_shim_masked_scatter(__VA_ARGS__)
#define masked_scatter_(...) nvcc_shim_masked_scatter_(__VA_ARGS__)
#define masked_select(...) nvcc_shim_masked_select(__VA_ARGS__)
/* The new members get in beside the first mention of this one, which is its declaration. */
#pragma push_macro("is_set_to")
#define is_set_to(...)                                                                                                 \
    _Pragma("pop_macro(\"is_set_to\")") is_set_to(__VA_ARGS__) const;                                                  \
    NVCC_SHIM_TORCH_OLD_MEMBERS void nvcc_shim_unused()

#include_next <ATen/core/TensorBody.h>

#undef div
#undef div_
#undef clone
#undef masked_fill
#undef masked_fill_
#undef masked_scatter
#undef masked_scatter_
#undef masked_select

/* A comparison gave bytes, and now gives bools, which are stored alike. */
template <> inline uint8_t *at::Tensor::data<uint8_t>() const {
    return scalar_type() == at::kBool ? static_cast<uint8_t *>(data_ptr()) : data_ptr<uint8_t>();
}
#endif
