// Fetches from a texture reference. The compiler's built-in for texture objects takes a reference just as well.
#ifndef NVCC_SHIM_TEXTURE_FETCH_H
#define NVCC_SHIM_TEXTURE_FETCH_H
#pragma GCC system_header

namespace nvcc_shim {
namespace references {

// What a fetch and a gather return. A type that is not listed has no fetch, and does not compile.
template <class T, cudaTextureReadMode mode> struct Texel {};

#define NVCC_SHIM_TEXEL(T, mode, Fetched, Gathered)                                                                    \
    template <> struct Texel<T, mode> {                                                                                \
        typedef Fetched Fetch;                                                                                         \
        typedef Gathered Gather;                                                                                       \
    };
#define NVCC_SHIM_TEXELS(Scalar, vector, mode, ScalarResult, result)                                                   \
    NVCC_SHIM_TEXEL(Scalar, mode, ScalarResult, result##4)                                                             \
    NVCC_SHIM_TEXEL(vector##1, mode, result##1, result##4)                                                             \
    NVCC_SHIM_TEXEL(vector##2, mode, result##2, result##4)                                                             \
    NVCC_SHIM_TEXEL(vector##4, mode, result##4, result##4)                                                             \
    template <> struct Texel<vector##3, mode> { typedef result##4 Gather; };
#define NVCC_SHIM_WIDE_TEXELS(Scalar, vector) NVCC_SHIM_TEXELS(Scalar, vector, cudaReadModeElementType, Scalar, vector)
#define NVCC_SHIM_NARROW_TEXELS(Scalar, vector)                                                                        \
    NVCC_SHIM_WIDE_TEXELS(Scalar, vector)                                                                              \
    NVCC_SHIM_TEXELS(Scalar, vector, cudaReadModeNormalizedFloat, float, float)

NVCC_SHIM_TEXEL(char, cudaReadModeElementType, char, char4)
NVCC_SHIM_TEXEL(char, cudaReadModeNormalizedFloat, float, float4)
NVCC_SHIM_NARROW_TEXELS(signed char, char)
NVCC_SHIM_NARROW_TEXELS(unsigned char, uchar)
NVCC_SHIM_NARROW_TEXELS(short, short)
NVCC_SHIM_NARROW_TEXELS(unsigned short, ushort)
NVCC_SHIM_WIDE_TEXELS(int, int)
NVCC_SHIM_WIDE_TEXELS(unsigned, uint)
NVCC_SHIM_WIDE_TEXELS(float, float)

#undef NVCC_SHIM_NARROW_TEXELS
#undef NVCC_SHIM_WIDE_TEXELS
#undef NVCC_SHIM_TEXELS
#undef NVCC_SHIM_TEXEL

} // namespace references
} // namespace nvcc_shim

#define NVCC_SHIM_LIST(...) __VA_ARGS__
#define NVCC_SHIM_READ(Result, name, builtin, shape, parameters, arguments)                                            \
    template <class T, cudaTextureReadMode mode>                                                                       \
    static __device__ __forceinline__ typename nvcc_shim::references::Texel<T, mode>::Result name(                     \
        texture<T, cudaTextureType##shape, mode> source, NVCC_SHIM_LIST parameters) {                                  \
        typename nvcc_shim::references::Texel<T, mode>::Result texel;                                                  \
        __nv_tex_surf_handler(builtin, &texel, source, NVCC_SHIM_LIST arguments);                                      \
        return texel;                                                                                                  \
    }

// The plain fetch of a shape, the one from a level of detail, and the one from gradients.
#define NVCC_SHIM_FETCHES(shape, parameters, arguments, Gradient, gradient_suffix, pass)                               \
    NVCC_SHIM_READ(Fetch, tex##shape, "__itex" #shape, shape, parameters, arguments)                                   \
    NVCC_SHIM_READ(Fetch, tex##shape##Lod, "__itex" #shape "Lod", shape, (NVCC_SHIM_LIST parameters, float level),     \
                   (NVCC_SHIM_LIST arguments, level))                                                                  \
    NVCC_SHIM_READ(Fetch, tex##shape##Grad, "__itex" #shape "Grad" gradient_suffix, shape,                             \
                   (NVCC_SHIM_LIST parameters, Gradient dx, Gradient dy),                                              \
                   (NVCC_SHIM_LIST arguments, pass dx, pass dy))

NVCC_SHIM_READ(Fetch, tex1Dfetch, "__itex1Dfetch", 1D, (int x), (x))
NVCC_SHIM_READ(Gather, tex2Dgather, "__itex2Dgather", 2D, (float x, float y, int channel = 0), (x, y, channel))
NVCC_SHIM_FETCHES(1D, (float x), (x), float, "", +)
NVCC_SHIM_FETCHES(1DLayered, (float x, int layer), (x, layer), float, "", +)
NVCC_SHIM_FETCHES(2D, (float x, float y), (x, y), float2, "_v2", &)
NVCC_SHIM_FETCHES(2DLayered, (float x, float y, int layer), (x, y, layer), float2, "_v2", &)
NVCC_SHIM_FETCHES(3D, (float x, float y, float z), (x, y, z), float4, "_v2", &)
NVCC_SHIM_FETCHES(Cubemap, (float x, float y, float z), (x, y, z), float4, "_v2", &)
NVCC_SHIM_FETCHES(CubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer), float4, "_v2", &)

#undef NVCC_SHIM_FETCHES
#undef NVCC_SHIM_READ
#undef NVCC_SHIM_LIST
#endif
