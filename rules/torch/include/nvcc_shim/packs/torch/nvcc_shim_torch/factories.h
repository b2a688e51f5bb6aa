/* PyTorch 0.4 made tensors from a type, on the current device, and named the type before the sizes. */
#pragma once

namespace at {

inline Tensor DeprecatedTypeProperties::tensor(IntArrayRef sizes) const {
    return at::empty(sizes, options());
}

inline Tensor DeprecatedTypeProperties::zeros(IntArrayRef sizes) const {
    return at::zeros(sizes, options());
}

inline Tensor DeprecatedTypeProperties::ones(IntArrayRef sizes) const {
    return at::ones(sizes, options());
}

#define NVCC_SHIM_TORCH_TYPE_FIRST(factory)                                                                            \
    inline Tensor factory(const DeprecatedTypeProperties &type, IntArrayRef sizes) {                                   \
        return at::factory(sizes, type.options());                                                                     \
    }
NVCC_SHIM_TORCH_TYPE_FIRST(empty)
NVCC_SHIM_TORCH_TYPE_FIRST(zeros)
NVCC_SHIM_TORCH_TYPE_FIRST(ones)
NVCC_SHIM_TORCH_TYPE_FIRST(rand)
NVCC_SHIM_TORCH_TYPE_FIRST(randn)
#undef NVCC_SHIM_TORCH_TYPE_FIRST

} // namespace at
