/* Members of at::Tensor as they were before PyTorch 1.5: integers divide as integers, a clone is contiguous, and a mask
 * may be made of bytes. */
#pragma once
#pragma GCC system_header

namespace nvcc_shim_torch {
inline bool is_integer(const at::TensorBase &tensor) {
    return at::isIntegralType(tensor.scalar_type(), true);
}
inline bool is_integer(const at::Scalar &number) {
    return number.isIntegral(true);
}
} // namespace nvcc_shim_torch

#define NVCC_SHIM_TORCH_DIVISION(Result, name, Divisor)                                                                \
    Result(name)(const Divisor &by) const {                                                                            \
        return ::nvcc_shim_torch::is_integer(*this) && ::nvcc_shim_torch::is_integer(by)                               \
                   ? nvcc_shim_##name(by, "trunc")                                                                     \
                   : nvcc_shim_##name(by);                                                                             \
    }                                                                                                                  \
    template <class Rounding> Result(name)(const Divisor &by, const Rounding &rounding) const {                        \
        return nvcc_shim_##name(by, rounding);                                                                         \
    }

#define NVCC_SHIM_TORCH_MASKED(Result, name)                                                                           \
    template <class... Others> Result(name)(const at::Tensor &mask, const Others &...others) const {                   \
        return nvcc_shim_##name(mask.scalar_type() == at::kByte ? mask.toType(at::kBool) : mask, others...);           \
    }

#define NVCC_SHIM_TORCH_OLD_MEMBERS                                                                                    \
    NVCC_SHIM_TORCH_DIVISION(at::Tensor, div, at::Tensor)                                                              \
    NVCC_SHIM_TORCH_DIVISION(at::Tensor, div, at::Scalar)                                                              \
    NVCC_SHIM_TORCH_DIVISION(at::Tensor &, div_, at::Tensor)                                                           \
    NVCC_SHIM_TORCH_DIVISION(at::Tensor &, div_, at::Scalar)                                                           \
    NVCC_SHIM_TORCH_MASKED(at::Tensor, masked_fill)                                                                    \
    NVCC_SHIM_TORCH_MASKED(at::Tensor &, masked_fill_)                                                                 \
    NVCC_SHIM_TORCH_MASKED(at::Tensor, masked_scatter)                                                                 \
    NVCC_SHIM_TORCH_MASKED(at::Tensor &, masked_scatter_)                                                              \
    NVCC_SHIM_TORCH_MASKED(at::Tensor, masked_select)                                                                  \
    at::Tensor(clone)(::std::optional<at::MemoryFormat> layout = at::MemoryFormat::Contiguous) const {                 \
        return nvcc_shim_clone(is_sparse() ? ::std::nullopt : layout);                                                 \
    }
