// Defines the C forms of the reference API on top of the driver's.
#ifndef NVCC_SHIM_TEXTURE_BINDING_H
#define NVCC_SHIM_TEXTURE_BINDING_H
#pragma GCC system_header

#ifndef __GNUC__
#error "nvcc-shim restores texture and surface references only with gcc or clang as the host compiler; use CUDA 11.8"
#endif

#include "texture_sampler.h"

namespace nvcc_shim {
namespace references {

static inline bool same_format(const Format &one, const Format &other) {
    return one.element == other.element && one.channels == other.channels;
}

// The memory must hold what the reference is declared to, except that halves are read as floats.
static inline cudaError_t choose_format(const Reference &reference, const cudaChannelFormatDesc *desc, Format &format) {
    Format declared;
    NVCC_SHIM_TRY(to_format(&((const textureReference *)reference.variable)->channelDesc, declared));
    NVCC_SHIM_TRY(to_format(desc, format));
    if (declared.element == Format::Float32 && format.element == Format::Float16)
        declared.element = Format::Float16;
    return same_format(declared, format) ? cudaSuccess : cudaErrorInvalidValue;
}

// A texture starts at the aligned address at or below the one given, and the caller must take the difference.
static inline cudaError_t align(size_t address, size_t *offset, Binding &binding, size_t &bytes_left) {
    size_t start, length;
    NVCC_SHIM_TRY(registry_v1.driver.allocation_of(&start, &length, address));
    bytes_left = start + length - address;
    binding.to_array = false;
    binding.offset = address % binding.alignment;
    if (offset)
        *offset = binding.offset;
    return offset || !binding.offset ? cudaSuccess : cudaErrorInvalidValue;
}

// Each request is a function object that runs with the lock held, on the reference's binding in the current context.

struct BindLinear {
    size_t *offset;
    size_t address;
    const cudaChannelFormatDesc *desc;
    size_t size;

    cudaError_t operator()(const Driver &driver, Binding &binding) const {
        size_t left, none;
        NVCC_SHIM_TRY(align(address, offset, binding, left));
        if (!binding.handle)
            return cudaSuccess;
        NVCC_SHIM_TRY(driver.set_format(binding.handle, binding.format.element, (int)binding.format.channels));
        return driver.set_address(&none, binding.handle, address - binding.offset,
                                  binding.offset + (size < left ? size : left));
    }
};

struct BindPlane {
    size_t *offset;
    size_t address;
    const cudaChannelFormatDesc *desc;
    size_t width, height, pitch;

    cudaError_t operator()(const Driver &driver, Binding &binding) const {
        size_t left;
        if (!width || !height)
            return cudaErrorInvalidValue;
        NVCC_SHIM_TRY(align(address, offset, binding, left));
        const Plane plane = {width, height, binding.format};
        return binding.handle ? driver.set_plane(binding.handle, &plane, address - binding.offset, pitch) : cudaSuccess;
    }
};

struct BindArray {
    cudaArray_const_t array;
    cudaMipmappedArray_const_t mipmaps;
    const cudaChannelFormatDesc *desc;

    cudaError_t operator()(const Driver &driver, Binding &binding) const {
        cudaArray_t largest = const_cast<cudaArray_t>(array);
        cudaChannelFormatDesc stored_desc;
        Format stored;
        if (!array && !mipmaps)
            return cudaErrorInvalidResourceHandle;
        if (mipmaps)
            NVCC_SHIM_TRY(cudaGetMipmappedArrayLevel(&largest, mipmaps, 0));
        NVCC_SHIM_TRY(cudaGetChannelDesc(&stored_desc, largest));
        NVCC_SHIM_TRY(to_format(&stored_desc, stored));
        if (!same_format(stored, binding.format))
            return cudaErrorInvalidValue;
        binding.to_array = true;
        if (!binding.handle)
            return cudaSuccess;
        return array ? driver.set_array(binding.handle, array, OverrideFormat)
                     : driver.set_mipmaps(binding.handle, mipmaps, OverrideFormat);
    }
};

template <class Memory> struct Bind {
    const Memory &memory;

    cudaError_t operator()(const Reference &reference, Binding &binding) const {
        Binding changed = binding;
        NVCC_SHIM_TRY(choose_format(reference, memory.desc, changed.format));
        NVCC_SHIM_TRY(memory(registry_v1.driver, changed));
        changed.bound = true;
        changed.sampler_sent &= same_format(changed.format, binding.format);
        binding = changed;
        // Now as well as at the launch, for kernels that are launched where no hook is. A bad field fails the launch.
        if (sampler_is_stale(reference, binding))
            (void)send_sampler(reference, binding);
        return cudaSuccess;
    }
};

struct Unbind {
    cudaError_t operator()(const Reference &, Binding &binding) const {
        size_t none;
        if (binding.bound && binding.handle)
            NVCC_SHIM_TRY(registry_v1.driver.set_address(&none, binding.handle, 0, 0));
        binding.bound = false;
        return cudaSuccess;
    }
};

struct GetOffset {
    size_t *offset;

    cudaError_t operator()(const Reference &, Binding &binding) const {
        if (!binding.bound || binding.to_array)
            return cudaErrorInvalidTextureBinding;
        if (!offset)
            return cudaErrorInvalidValue;
        *offset = binding.offset;
        return cudaSuccess;
    }
};

struct BindSurface {
    cudaArray_const_t array;

    cudaError_t operator()(const Reference &, Binding &binding) const {
        return binding.handle ? registry_v1.driver.set_surface_array(binding.handle, array, 0) : cudaSuccess;
    }
};

static inline cudaError_t unknown_reference(bool is_surface) {
    return is_surface ? cudaErrorInvalidSurface : cudaErrorInvalidTexture;
}

template <class Request> static cudaError_t serve(const void *variable, bool is_surface, const Request &request) {
    lock();
    Reference *reference = find_reference(variable, is_surface);
    Binding *binding = 0;
    cudaError_t error = reference ? find_binding(*reference, binding) : unknown_reference(is_surface);
    if (error == cudaSuccess)
        error = request(*reference, *binding);
    unlock();
    return record(error);
}

template <class Memory> static cudaError_t bind_texture(const textureReference *variable, const Memory &memory) {
    const Bind<Memory> request = {memory};
    return serve(variable, false, request);
}

// `symbol` is the variable's address or, as before CUDA 5, its name.
template <class Variable> static cudaError_t look_up(const Variable **result, const void *symbol, bool is_surface) {
    const Registry &registry = lock();
    const Reference *found = find_reference(symbol, is_surface);
    for (const Reference *each = registry.references; each && symbol && !found; each = each->next)
        if ((each->kind == Surface) == is_surface && !__builtin_strcmp(each->source_name + 2, (const char *)symbol))
            found = each; // + 2 skips the leading ::
    if (found && result)
        *result = (const Variable *)found->variable;
    unlock();
    return !found ? unknown_reference(is_surface) : result ? cudaSuccess : cudaErrorInvalidValue;
}

} // namespace references
} // namespace nvcc_shim

cudaError_t cudaBindTexture(size_t *offset, const textureReference *variable, const void *address,
                            const cudaChannelFormatDesc *desc, size_t size) {
    const nvcc_shim::references::BindLinear memory = {offset, (size_t)address, desc, size};
    return bind_texture(variable, memory);
}

cudaError_t cudaBindTexture2D(size_t *offset, const textureReference *variable, const void *address,
                              const cudaChannelFormatDesc *desc, size_t width, size_t height, size_t pitch) {
    const nvcc_shim::references::BindPlane memory = {offset, (size_t)address, desc, width, height, pitch};
    return bind_texture(variable, memory);
}

cudaError_t cudaBindTextureToArray(const textureReference *variable, cudaArray_const_t array,
                                   const cudaChannelFormatDesc *desc) {
    const nvcc_shim::references::BindArray memory = {array, 0, desc};
    return bind_texture(variable, memory);
}

cudaError_t cudaBindTextureToMipmappedArray(const textureReference *variable, cudaMipmappedArray_const_t mipmaps,
                                            const cudaChannelFormatDesc *desc) {
    const nvcc_shim::references::BindArray memory = {0, mipmaps, desc};
    return bind_texture(variable, memory);
}

cudaError_t cudaUnbindTexture(const textureReference *variable) {
    return serve(variable, false, nvcc_shim::references::Unbind());
}

cudaError_t cudaGetTextureAlignmentOffset(size_t *offset, const textureReference *variable) {
    const nvcc_shim::references::GetOffset request = {offset};
    return serve(variable, false, request);
}

cudaError_t cudaGetTextureReference(const textureReference **result, const void *symbol) {
    return nvcc_shim::references::look_up(result, symbol, false);
}

cudaError_t cudaBindSurfaceToArray(const surfaceReference *variable, cudaArray_const_t array,
                                   const cudaChannelFormatDesc *) {
    const nvcc_shim::references::BindSurface request = {array};
    return serve(variable, true, request);
}

cudaError_t cudaGetSurfaceReference(const surfaceReference **result, const void *symbol) {
    return nvcc_shim::references::look_up(result, symbol, true);
}

#endif
