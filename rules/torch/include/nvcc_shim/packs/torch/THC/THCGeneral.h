/* Removed in PyTorch 1.11. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCGeneral.h>)
#include_next <THC/THCGeneral.h>
#else
#include <nvcc_shim_torch/thc_general.h>
#endif
