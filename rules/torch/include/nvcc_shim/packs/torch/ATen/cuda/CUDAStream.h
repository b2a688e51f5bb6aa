/* Moved to c10. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/cuda/CUDAStream.h>)
#include_next <ATen/cuda/CUDAStream.h>
#else
#include <c10/cuda/CUDAStream.h>
#endif
