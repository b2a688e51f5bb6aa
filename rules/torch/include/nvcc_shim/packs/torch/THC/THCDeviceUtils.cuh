/* PyTorch keeps this name, but without THCCeilDiv and THCRoundUp. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCDeviceUtils.cuh>)
#include_next <THC/THCDeviceUtils.cuh>
#else
#include <ATen/cuda/DeviceUtils.cuh>
#endif

#include <nvcc_shim_torch/rounding.h>
