/* The host's side of a texture or surface reference, laid out as in CUDA 11. */
#ifndef NVCC_SHIM_TEXTURE_FIELDS_H
#define NVCC_SHIM_TEXTURE_FIELDS_H
#pragma GCC system_header

#include "texture_api.h"

struct textureReference {
    int normalized;
    enum cudaTextureFilterMode filterMode;
    enum cudaTextureAddressMode addressMode[3];
    struct cudaChannelFormatDesc channelDesc;
    int sRGB;
    unsigned int maxAnisotropy;
    enum cudaTextureFilterMode mipmapFilterMode;
    float mipmapLevelBias;
    float minMipmapLevelClamp;
    float maxMipmapLevelClamp;
    int disableTrilinearOptimization;
    int __cudaReserved[14];
};

struct surfaceReference {
    struct cudaChannelFormatDesc channelDesc;
};

#endif
