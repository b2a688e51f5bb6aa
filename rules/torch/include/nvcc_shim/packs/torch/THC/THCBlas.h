/* Removed with the rest of THC. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCBlas.h>)
#include_next <THC/THCBlas.h>
#else
#include <nvcc_shim_torch/thc_blas.h>
#endif
