/* Old sources got THC's names through this header and those that include it. */
#pragma once
#pragma GCC system_header
#include_next <ATen/cuda/CUDAContext.h>

#include <nvcc_shim_torch/rounding.h>
#ifdef NVCC_SHIM_TORCH_THC
#include <THC/THC.h>
#endif
