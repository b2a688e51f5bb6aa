// texture<T, type, mode> and the C++ forms of its API. The compiler still knows the attribute below, and turns such a
// variable into a real texture reference, with the linkage that it always had.
#ifndef NVCC_SHIM_TEXTURE_H
#define NVCC_SHIM_TEXTURE_H
#pragma GCC system_header

#include "texture_binding.h"
#include "texture_launch.h"

template <class T, int type = cudaTextureType1D, cudaTextureReadMode mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
    __host__ texture(int normalize = 0, cudaTextureFilterMode filter = cudaFilterModePoint,
                     cudaTextureAddressMode address = cudaAddressModeClamp,
                     cudaChannelFormatDesc desc = cudaCreateChannelDesc<T>()) {
        normalized = normalize;
        filterMode = filter;
        addressMode[0] = addressMode[1] = addressMode[2] = address;
        channelDesc = desc;
        sRGB = 0;
    }
};

#define NVCC_SHIM_ANY_TEXTURE template <class T, int type, cudaTextureReadMode mode> static inline cudaError_t

NVCC_SHIM_ANY_TEXTURE cudaBindTexture(size_t *offset, const texture<T, type, mode> &variable, const void *address,
                                      const cudaChannelFormatDesc &desc, size_t size NVCC_SHIM_OR_WHOLE_ALLOCATION) {
    return ::cudaBindTexture(offset, &variable, address, &desc, size);
}

NVCC_SHIM_ANY_TEXTURE cudaBindTexture(size_t *offset, const texture<T, type, mode> &variable, const void *address,
                                      size_t size NVCC_SHIM_OR_WHOLE_ALLOCATION) {
    return ::cudaBindTexture(offset, &variable, address, &variable.channelDesc, size);
}

NVCC_SHIM_ANY_TEXTURE cudaBindTexture2D(size_t *offset, const texture<T, type, mode> &variable, const void *address,
                                        const cudaChannelFormatDesc &desc, size_t width, size_t height, size_t pitch) {
    return ::cudaBindTexture2D(offset, &variable, address, &desc, width, height, pitch);
}

NVCC_SHIM_ANY_TEXTURE cudaBindTexture2D(size_t *offset, const texture<T, type, mode> &variable, const void *address,
                                        size_t width, size_t height, size_t pitch) {
    return ::cudaBindTexture2D(offset, &variable, address, &variable.channelDesc, width, height, pitch);
}

NVCC_SHIM_ANY_TEXTURE cudaBindTextureToArray(const texture<T, type, mode> &variable, cudaArray_const_t array,
                                             const cudaChannelFormatDesc &desc) {
    return ::cudaBindTextureToArray(&variable, array, &desc);
}

NVCC_SHIM_ANY_TEXTURE cudaBindTextureToArray(const texture<T, type, mode> &variable, cudaArray_const_t array) {
    cudaChannelFormatDesc desc;
    NVCC_SHIM_TRY(cudaGetChannelDesc(&desc, array));
    return ::cudaBindTextureToArray(&variable, array, &desc);
}

NVCC_SHIM_ANY_TEXTURE cudaBindTextureToMipmappedArray(const texture<T, type, mode> &variable,
                                                      cudaMipmappedArray_const_t mipmaps,
                                                      const cudaChannelFormatDesc &desc) {
    return ::cudaBindTextureToMipmappedArray(&variable, mipmaps, &desc);
}

NVCC_SHIM_ANY_TEXTURE cudaBindTextureToMipmappedArray(const texture<T, type, mode> &variable,
                                                      cudaMipmappedArray_const_t mipmaps) {
    cudaArray_t largest;
    cudaChannelFormatDesc desc;
    NVCC_SHIM_TRY(cudaGetMipmappedArrayLevel(&largest, mipmaps, 0));
    NVCC_SHIM_TRY(cudaGetChannelDesc(&desc, largest));
    return ::cudaBindTextureToMipmappedArray(&variable, mipmaps, &desc);
}

NVCC_SHIM_ANY_TEXTURE cudaUnbindTexture(const texture<T, type, mode> &variable) {
    return ::cudaUnbindTexture(&variable);
}

NVCC_SHIM_ANY_TEXTURE cudaGetTextureAlignmentOffset(size_t *offset, const texture<T, type, mode> &variable) {
    return ::cudaGetTextureAlignmentOffset(offset, &variable);
}

#undef NVCC_SHIM_ANY_TEXTURE

#include "texture_fetch.h"
#endif
