// Has the fields of the program's texture references sent to the GPU ahead of each launch that this file makes, of any
// kernel. An inline-only definition takes the direct calls, while the function's address is still the runtime's.
#if !defined(NVCC_SHIM_LAUNCH_HOOKS_H) && defined(__CUDACC__) && !defined(__CUDA_ARCH__)
#define NVCC_SHIM_LAUNCH_HOOKS_H
#pragma GCC system_header

// A program without references lacks it.
extern "C" __attribute__((weak, visibility("default"))) cudaError_t nvcc_shim_send_samplers();

#define NVCC_SHIM_WRAP_LAUNCH(Result, name, parameters, arguments)                                                     \
    extern inline __attribute__((gnu_inline, always_inline)) Result name parameters {                                  \
        Result(*volatile in_runtime) parameters = name;                                                                \
        const cudaError_t sent = nvcc_shim_send_samplers ? nvcc_shim_send_samplers() : cudaSuccess;                    \
        if (sent != cudaSuccess)                                                                                       \
            return sent;                                                                                               \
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
