/* Removed in PyTorch 1.11. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCThrustAllocator.cuh>)
#include_next <THC/THCThrustAllocator.cuh>
#else
#include <nvcc_shim_torch/thc_thrust_allocator.h>
#endif
