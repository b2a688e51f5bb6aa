/* Moved to c10. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/cuda/CUDAGuard.h>)
#include_next <ATen/cuda/CUDAGuard.h>
#else
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#endif
