// The driver still implements references; only the runtime dropped them. Its functions are reached through the runtime,
// so there is no library to link, and are declared here because <cuda.h> would change what `#if CUDA_VERSION` selects.
#ifndef NVCC_SHIM_TEXTURE_DRIVER_H
#define NVCC_SHIM_TEXTURE_DRIVER_H
#pragma GCC system_header

#define NVCC_SHIM_TRY(call)                                                                                            \
    do {                                                                                                               \
        const cudaError_t failure = (call);                                                                            \
        if (failure != cudaSuccess)                                                                                    \
            return failure;                                                                                            \
    } while (0)

namespace nvcc_shim {
namespace references {

// CUarray_format and a channel count.
struct Format {
    enum { Unsigned8 = 1, Signed8 = 8, Float16 = 16, Float32 = 32 };
    int element;
    unsigned channels;
};

// CUDA_ARRAY_DESCRIPTOR.
struct Plane {
    size_t width, height;
    Format format;
};

enum { OverrideFormat = 1 };
enum { ReadAsInteger = 1, NormalizedCoordinates = 2, Srgb = 16, NoTrilinearOptimization = 32 };

// The driver's error numbers are the runtime's.
struct Driver {
    cudaError_t (*current_context)(void **);
    cudaError_t (*context_id)(void *, unsigned long long *);
    cudaError_t (*module_of)(void **, cudaFunction_t);
    cudaError_t (*find_texture)(void **, void *, const char *);
    cudaError_t (*find_surface)(void **, void *, const char *);
    cudaError_t (*allocation_of)(size_t *, size_t *, size_t);
    cudaError_t (*set_address)(size_t *, void *, size_t, size_t);
    cudaError_t (*set_plane)(void *, const Plane *, size_t, size_t);
    cudaError_t (*set_array)(void *, cudaArray_const_t, unsigned);
    cudaError_t (*set_mipmaps)(void *, cudaMipmappedArray_const_t, unsigned);
    cudaError_t (*set_surface_array)(void *, cudaArray_const_t, unsigned);
    cudaError_t (*set_format)(void *, int, int);
    cudaError_t (*set_flags)(void *, unsigned);
    cudaError_t (*set_filter)(void *, int);
    cudaError_t (*set_address_mode)(void *, int, int);
    cudaError_t (*set_anisotropy)(void *, unsigned);
    cudaError_t (*set_mipmap_filter)(void *, int);
    cudaError_t (*set_mipmap_bias)(void *, float);
    cudaError_t (*set_mipmap_clamp)(void *, float, float);
    bool loaded;
};

template <class Function> static cudaError_t load(Function *&function, const char *name) {
    void *address = 0;
#if CUDART_VERSION >= 12050
    NVCC_SHIM_TRY(cudaGetDriverEntryPointByVersion(name, &address, 12000, cudaEnableDefault));
#else
    NVCC_SHIM_TRY(cudaGetDriverEntryPoint(name, &address, cudaEnableDefault));
#endif
    __builtin_memcpy(&function, &address, sizeof address);
    return address ? cudaSuccess : cudaErrorNotSupported;
}

static inline cudaError_t load(Driver &driver) {
    if (driver.loaded)
        return cudaSuccess;
    NVCC_SHIM_TRY(load(driver.current_context, "cuCtxGetCurrent"));
    NVCC_SHIM_TRY(load(driver.context_id, "cuCtxGetId"));
    NVCC_SHIM_TRY(load(driver.module_of, "cuFuncGetModule"));
    NVCC_SHIM_TRY(load(driver.find_texture, "cuModuleGetTexRef"));
    NVCC_SHIM_TRY(load(driver.find_surface, "cuModuleGetSurfRef"));
    NVCC_SHIM_TRY(load(driver.allocation_of, "cuMemGetAddressRange"));
    NVCC_SHIM_TRY(load(driver.set_address, "cuTexRefSetAddress"));
    NVCC_SHIM_TRY(load(driver.set_plane, "cuTexRefSetAddress2D"));
    NVCC_SHIM_TRY(load(driver.set_array, "cuTexRefSetArray"));
    NVCC_SHIM_TRY(load(driver.set_mipmaps, "cuTexRefSetMipmappedArray"));
    NVCC_SHIM_TRY(load(driver.set_surface_array, "cuSurfRefSetArray"));
    NVCC_SHIM_TRY(load(driver.set_format, "cuTexRefSetFormat"));
    NVCC_SHIM_TRY(load(driver.set_flags, "cuTexRefSetFlags"));
    NVCC_SHIM_TRY(load(driver.set_filter, "cuTexRefSetFilterMode"));
    NVCC_SHIM_TRY(load(driver.set_address_mode, "cuTexRefSetAddressMode"));
    NVCC_SHIM_TRY(load(driver.set_anisotropy, "cuTexRefSetMaxAnisotropy"));
    NVCC_SHIM_TRY(load(driver.set_mipmap_filter, "cuTexRefSetMipmapFilterMode"));
    NVCC_SHIM_TRY(load(driver.set_mipmap_bias, "cuTexRefSetMipmapLevelBias"));
    NVCC_SHIM_TRY(load(driver.set_mipmap_clamp, "cuTexRefSetMipmapLevelClamp"));
    driver.loaded = true;
    return cudaSuccess;
}

// A texel has one, two or four channels of one size.
static inline cudaError_t to_format(const cudaChannelFormatDesc *desc, Format &format) {
    if (!desc)
        return cudaErrorInvalidChannelDescriptor;
    const int bits = desc->x;
    format.channels = desc->z || desc->w ? 4 : desc->y ? 2 : 1;
    const bool uniform =
        format.channels == 1 || (desc->y == bits && (format.channels == 2 || (desc->z == bits && desc->w == bits)));
    if (!uniform || (bits != 8 && bits != 16 && bits != 32))
        return cudaErrorInvalidChannelDescriptor;
    if (desc->f == cudaChannelFormatKindUnsigned)
        format.element = Format::Unsigned8 + bits / 16;
    else if (desc->f == cudaChannelFormatKindSigned)
        format.element = Format::Signed8 + bits / 16;
    else if (desc->f == cudaChannelFormatKindFloat && bits != 8)
        format.element = bits == 16 ? Format::Float16 : Format::Float32;
    else
        return cudaErrorInvalidChannelDescriptor;
    return cudaSuccess;
}

// Old code often checks cudaGetLastError() alone. Only the runtime can set it, so ask the runtime for something that it
// refuses with the same error, or failing that with cudaErrorInvalidValue.
static inline cudaError_t record(cudaError_t error) {
    if (error == cudaSuccess || cudaPeekAtLastError() == error)
        return error;
    cudaResourceDesc resource = cudaResourceDesc();
    cudaTextureDesc sampler = cudaTextureDesc();
    resource.resType = cudaResourceTypePitch2D;
    resource.res.pitch2D.desc.x = error == cudaErrorInvalidChannelDescriptor ? 0 : 32;
    if (error == cudaErrorInvalidFilterSetting)
        sampler.filterMode = cudaFilterModeLinear;
    if (error == cudaErrorInvalidNormSetting)
        sampler.readMode = cudaReadModeNormalizedFloat;
    cudaTextureObject_t never_made;
    (void)cudaCreateTextureObject(&never_made, &resource, &sampler, 0);
    return error;
}

} // namespace references
} // namespace nvcc_shim
#endif
