/* Removed with the rest of TH. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<TH/THBlas.h>)
#include_next <TH/THBlas.h>
#else
#include <nvcc_shim_torch/th_blas.h>
#endif
