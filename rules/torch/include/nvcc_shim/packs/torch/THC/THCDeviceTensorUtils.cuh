/* Removed in PyTorch 1.11. toDeviceTensor took a THCTensor, and is not restored. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCDeviceTensorUtils.cuh>)
#include_next <THC/THCDeviceTensorUtils.cuh>
#else
#include <THC/THC.h>
#include <THC/THCDeviceTensor.cuh>
#endif
