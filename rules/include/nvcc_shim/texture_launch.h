// A texture's sampler fields are plain memory that the program may change at any time. As the old runtime did, send
// them to the driver before each launch.
#ifndef NVCC_SHIM_TEXTURE_LAUNCH_H
#define NVCC_SHIM_TEXTURE_LAUNCH_H
#pragma GCC system_header

#include "texture_registry.h"

namespace nvcc_shim {
namespace references {

static inline bool sampler_is_stale(const Reference &reference, const Binding &binding) {
    return binding.bound && binding.handle &&
           (!binding.sampler_sent || __builtin_memcmp(&binding.sampler, reference.variable, sizeof binding.sampler));
}

static inline cudaError_t check_sampler(const Reference &reference, const Binding &binding) {
    const int element = binding.format.element;
    if (reference.kind == NormalizedTexture) {
        const bool wide = element == Format::Unsigned8 + 2 || element == Format::Signed8 + 2;
        return wide ? cudaErrorInvalidNormSetting : cudaSuccess;
    }
    const bool reads_integers = element < Format::Float16;
    return reads_integers && binding.sampler.filterMode == cudaFilterModeLinear ? cudaErrorInvalidFilterSetting
                                                                                : cudaSuccess;
}

static inline cudaError_t send_sampler(const Reference &reference, Binding &binding) {
    const Driver &driver = registry_v1.driver;
    const textureReference &sampler = binding.sampler;
    binding.sampler_sent = false;
    __builtin_memcpy(&binding.sampler, reference.variable, sizeof binding.sampler);
    NVCC_SHIM_TRY(check_sampler(reference, binding));
    const unsigned flags = (reference.kind == ElementTexture ? ReadAsInteger : 0) |
                           (sampler.normalized ? NormalizedCoordinates : 0) | (sampler.sRGB ? Srgb : 0) |
                           (sampler.disableTrilinearOptimization ? NoTrilinearOptimization : 0);
    NVCC_SHIM_TRY(driver.set_flags(binding.handle, flags));
    NVCC_SHIM_TRY(driver.set_filter(binding.handle, sampler.filterMode));
    for (int axis = 0; axis < reference.axes; axis++)
        NVCC_SHIM_TRY(driver.set_address_mode(binding.handle, axis, sampler.addressMode[axis]));
    NVCC_SHIM_TRY(driver.set_anisotropy(binding.handle, sampler.maxAnisotropy));
    NVCC_SHIM_TRY(driver.set_mipmap_filter(binding.handle, sampler.mipmapFilterMode));
    NVCC_SHIM_TRY(driver.set_mipmap_bias(binding.handle, sampler.mipmapLevelBias));
    NVCC_SHIM_TRY(driver.set_mipmap_clamp(binding.handle, sampler.minMipmapLevelClamp, sampler.maxMipmapLevelClamp));
    binding.sampler_sent = true;
    return cudaSuccess;
}

static inline cudaError_t send_stale_samplers(const Registry &registry) {
    Context context = Context();
    for (Reference *reference = registry.references; reference; reference = reference->next)
        for (Binding *binding = reference->bindings; binding; binding = binding->next) {
            if (!sampler_is_stale(*reference, *binding))
                continue;
            if (!context.handle)
                NVCC_SHIM_TRY(current_context(context));
            if (binding->context.handle == context.handle && binding->context.id == context.id)
                NVCC_SHIM_TRY(send_sampler(*reference, *binding));
        }
    return cudaSuccess;
}

static inline cudaError_t before_launch() {
    const cudaError_t error = send_stale_samplers(lock());
    unlock();
    return record(error);
}

} // namespace references
} // namespace nvcc_shim

// The stub that nvcc writes for each kernel of this file calls the first of these with a cudaStream_t *, and so gets
// the second. That covers <<< >>> launches of the kernel from any file.
extern "C" cudaError_t __cudaPopCallConfiguration(dim3 *, dim3 *, size_t *, void *);

static inline cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, cudaStream_t *stream) {
    NVCC_SHIM_TRY(__cudaPopCallConfiguration(grid, block, shared, (void *)stream));
    return nvcc_shim::references::before_launch();
}

// Launches made in this file, of any kernel. An inline-only definition takes the calls, as in glibc's checked
// functions.
#ifndef __CUDA_ARCH__
#define NVCC_SHIM_QUOTE(name) #name
#define NVCC_SHIM_WRAP_LAUNCH(Result, name, parameters, arguments)                                                     \
    extern "C" Result nvcc_shim_real_##name parameters __asm__(NVCC_SHIM_QUOTE(name));                                 \
    extern "C" inline __attribute__((gnu_inline, always_inline)) Result name parameters {                              \
        NVCC_SHIM_TRY(nvcc_shim::references::before_launch());                                                         \
        return nvcc_shim_real_##name arguments;                                                                        \
    }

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
#undef NVCC_SHIM_WRAP_LAUNCH
#undef NVCC_SHIM_QUOTE
#endif
#endif
