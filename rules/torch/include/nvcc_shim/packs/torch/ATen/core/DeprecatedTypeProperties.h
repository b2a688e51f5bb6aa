/* Gives tensor.type() the factories that it had in PyTorch 0.4. nvcc_shim_torch/factories.h defines them. */
#pragma once
#pragma GCC system_header

#ifdef NVCC_SHIM_TORCH_FACTORIES
/* A class cannot be reopened, so the members ride in on a declaration that only this class has. */
#define unsafeStorageFromTH                                                                                            \
    nvcc_shim_unused() const;                                                                                          \
    inline Tensor tensor(IntArrayRef sizes = {0}) const;                                                               \
    inline Tensor zeros(IntArrayRef sizes) const;                                                                      \
    inline Tensor ones(IntArrayRef sizes) const;                                                                       \
    Storage unsafeStorageFromTH
#endif
#include_next <ATen/core/DeprecatedTypeProperties.h>
#undef unsafeStorageFromTH
