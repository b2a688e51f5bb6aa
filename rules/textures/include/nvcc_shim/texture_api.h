/* The C forms of the texture and surface reference API, which CUDA 12.0 removed. Every CUDA file that uses a reference
 * defines them, in texture_binding.h. A host compiler that runs without nvcc always sees this file, so it holds only
 * declarations that a program may repeat. */
#ifndef NVCC_SHIM_TEXTURE_API_H
#define NVCC_SHIM_TEXTURE_API_H
#pragma GCC system_header

struct textureReference;
struct surfaceReference;

#ifdef __cplusplus
#define NVCC_SHIM_OR_WHOLE_ALLOCATION = 0xffffffffu
extern "C" {
#else
#define NVCC_SHIM_OR_WHOLE_ALLOCATION
#endif

/* In a CUDA file these are definitions. "Protected" keeps its calls away from an older libcudart in the process. */
#ifdef __CUDACC__
#define NVCC_SHIM_REFERENCE_API __attribute__((weak, visibility("protected"))) cudaError_t
#else
#define NVCC_SHIM_REFERENCE_API cudaError_t
#endif

NVCC_SHIM_REFERENCE_API cudaBindTexture(size_t *, const struct textureReference *, const void *,
                                        const struct cudaChannelFormatDesc *, size_t NVCC_SHIM_OR_WHOLE_ALLOCATION);
NVCC_SHIM_REFERENCE_API cudaBindTexture2D(size_t *, const struct textureReference *, const void *,
                                          const struct cudaChannelFormatDesc *, size_t, size_t, size_t);
NVCC_SHIM_REFERENCE_API cudaBindTextureToArray(const struct textureReference *, cudaArray_const_t,
                                               const struct cudaChannelFormatDesc *);
NVCC_SHIM_REFERENCE_API cudaBindTextureToMipmappedArray(const struct textureReference *, cudaMipmappedArray_const_t,
                                                        const struct cudaChannelFormatDesc *);
NVCC_SHIM_REFERENCE_API cudaUnbindTexture(const struct textureReference *);
NVCC_SHIM_REFERENCE_API cudaGetTextureAlignmentOffset(size_t *, const struct textureReference *);
NVCC_SHIM_REFERENCE_API cudaGetTextureReference(const struct textureReference **, const void *);
NVCC_SHIM_REFERENCE_API cudaBindSurfaceToArray(const struct surfaceReference *, cudaArray_const_t,
                                               const struct cudaChannelFormatDesc *);
NVCC_SHIM_REFERENCE_API cudaGetSurfaceReference(const struct surfaceReference **, const void *);

#ifdef __cplusplus
}
#endif
#endif
