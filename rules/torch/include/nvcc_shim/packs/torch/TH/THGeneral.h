/* Removed in PyTorch 1.11. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<TH/THGeneral.h>)
#include_next <TH/THGeneral.h>
#else
#include <nvcc_shim_torch/th_general.h>
#endif
