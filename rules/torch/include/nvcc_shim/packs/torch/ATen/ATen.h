/* Adds the old names that need the whole of ATen. Each could clash with a project's own, so a rule asks for it. */
#pragma once
#pragma GCC system_header
#include_next <ATen/ATen.h>

#ifdef NVCC_SHIM_TORCH_THC
#include <THC/THC.h>
#endif

#ifdef NVCC_SHIM_TORCH_FACTORIES
#include <nvcc_shim_torch/factories.h>
#endif

#ifdef NVCC_SHIM_TORCH_COMPARISONS
#include <nvcc_shim_torch/comparisons.h>
#endif

#ifdef NVCC_SHIM_TORCH_CONTIGUOUS
#include <nvcc_shim_torch/contiguous_like.h>
#endif

/* Every tensor that holds anything is a variable now. */
#ifdef NVCC_SHIM_TORCH_IS_VARIABLE
#define is_variable() defined()
#endif

#ifdef NVCC_SHIM_TORCH_TO_C
#define toCByte() item().toByte()
#define toCInt() item().toInt()
#define toCLong() item().toLong()
#define toCFloat() item().toFloat()
#define toCDouble() item().toDouble()
#endif
