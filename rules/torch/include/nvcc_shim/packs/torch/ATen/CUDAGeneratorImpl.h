/* Moved to ATen/cuda. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/CUDAGeneratorImpl.h>)
#include_next <ATen/CUDAGeneratorImpl.h>
#else
#include <ATen/cuda/CUDAGeneratorImpl.h>
#endif
