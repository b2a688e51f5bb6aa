/* Removed in PyTorch 1.11. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCNumerics.cuh>)
#include_next <THC/THCNumerics.cuh>
#else
#include <nvcc_shim_torch/thc_numerics.h>
#endif
