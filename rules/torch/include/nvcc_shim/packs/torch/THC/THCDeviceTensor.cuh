/* Removed in PyTorch 1.11. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCDeviceTensor.cuh>)
#include_next <THC/THCDeviceTensor.cuh>
#else
#include <nvcc_shim_torch/thc_device_tensor.h>
#endif
