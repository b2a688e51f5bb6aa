// A texture's sampler fields are plain memory that the program may change at any time. As the old runtime did, send
// them to the driver before each launch.
#ifndef NVCC_SHIM_TEXTURE_SAMPLER_H
#define NVCC_SHIM_TEXTURE_SAMPLER_H
#pragma GCC system_header

#include "texture_registry.h"

namespace nvcc_shim {
namespace references {

static inline bool sampler_is_stale(const Reference &reference, const Binding &binding) {
    return binding.bound && binding.handle &&
           (!binding.sampler_sent ||
            __builtin_memcmp(&binding.sampler, reference.variable, sizeof binding.sampler) != 0);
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

#endif
