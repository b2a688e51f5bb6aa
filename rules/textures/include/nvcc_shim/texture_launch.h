// Runs before_launch() ahead of kernel launches.
#ifndef NVCC_SHIM_TEXTURE_LAUNCH_H
#define NVCC_SHIM_TEXTURE_LAUNCH_H
#pragma GCC system_header

#include "texture_sampler.h"

// The stub that nvcc writes for each kernel of this file calls the first of these with a cudaStream_t *, and so gets
// the second. That covers <<< >>> launches of the kernel from any file.
extern "C" cudaError_t __cudaPopCallConfiguration(dim3 *, dim3 *, size_t *, void *);

static inline cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, cudaStream_t *stream) {
    NVCC_SHIM_TRY(__cudaPopCallConfiguration(grid, block, shared, (void *)stream));
    return nvcc_shim::references::before_launch();
}

#ifndef __CUDA_ARCH__
// For launch_hooks.h, in this file and in those of the program that have no reference.
extern "C" __attribute__((weak, visibility("default"))) cudaError_t nvcc_shim_send_samplers() {
    return nvcc_shim::references::before_launch();
}
#endif

#include "launch_hooks.h"
#endif
