/* Moved to c10. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/cuda/CUDAHalf.cuh>)
#include_next <ATen/cuda/CUDAHalf.cuh>
#else
#include <c10/util/Half.h>
#endif
