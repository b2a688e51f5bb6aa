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

// Launches made in this file, of any kernel. An inline-only definition takes the direct calls, while the function's
// address is still the runtime's.
#ifndef __CUDA_ARCH__
#define NVCC_SHIM_WRAP_LAUNCH(Result, name, parameters, arguments)                                                     \
    extern inline __attribute__((gnu_inline, always_inline)) Result name parameters {                                  \
        Result(*volatile in_runtime) parameters = name;                                                                \
        NVCC_SHIM_TRY(nvcc_shim::references::before_launch());                                                         \
        return in_runtime arguments;                                                                                   \
    }

extern "C" {
NVCC_SHIM_WRAP_LAUNCH(unsigned, __cudaPushCallConfiguration,
                      (dim3 grid, dim3 block, size_t shared, cudaStream_t stream), (grid, block, shared, stream))
NVCC_SHIM_WRAP_LAUNCH(cudaError_t, cudaLaunchKernel,
                      (const void *kernel, dim3 grid, dim3 block, void **values, size_t shared, cudaStream_t stream),
                      (kernel, grid, block, values, shared, stream))
NVCC_SHIM_WRAP_LAUNCH(cudaError_t, cudaLaunchCooperativeKernel,
                      (const void *kernel, dim3 grid, dim3 block, void **values, size_t shared, cudaStream_t stream),
                      (kernel, grid, block, values, shared, stream))
NVCC_SHIM_WRAP_LAUNCH(cudaError_t, cudaLaunchKernelExC,
                      (const cudaLaunchConfig_t *config, const void *kernel, void **values), (config, kernel, values))
}
#undef NVCC_SHIM_WRAP_LAUNCH
#endif
#endif
