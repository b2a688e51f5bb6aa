/* PyTorch keeps this name for ATen's atomics, but it no longer brings the rest of THC with it. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCAtomics.cuh>)
#include_next <THC/THCAtomics.cuh>
#else
#include <ATen/cuda/Atomic.cuh>
#endif

#ifdef NVCC_SHIM_TORCH_THC
#include <THC/THC.h>
#endif
