/* Before PyTorch 1.5, zeros_like(x) and its relatives were contiguous whatever the strides of x, and old code views
 * them or fills them through a pointer on that footing. Only calls of one or two arguments change: PyTorch's own
 * declarations have more, and so does a call that names a memory format. */
#pragma once

/* It has a constant of each name, with one argument, and torch/extension.h would include it too late. */
#include <ATen/core/interned_strings.h>

#define NVCC_SHIM_TORCH_TENTH(a, b, c, d, e, f, g, h, i, tenth, ...) tenth
#define NVCC_SHIM_TORCH_LAYOUT(...) NVCC_SHIM_TORCH_TENTH(__VA_ARGS__, , , , , , , , .contiguous(), .contiguous(), )

#define empty_like(...) empty_like(__VA_ARGS__) NVCC_SHIM_TORCH_LAYOUT(__VA_ARGS__)
#define zeros_like(...) zeros_like(__VA_ARGS__) NVCC_SHIM_TORCH_LAYOUT(__VA_ARGS__)
#define ones_like(...) ones_like(__VA_ARGS__) NVCC_SHIM_TORCH_LAYOUT(__VA_ARGS__)
#define full_like(...) full_like(__VA_ARGS__) NVCC_SHIM_TORCH_LAYOUT(__VA_ARGS__)
