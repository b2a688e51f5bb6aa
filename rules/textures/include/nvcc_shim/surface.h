// surface<void, type>, its bind, and its reads and writes. It works as texture.h and texture_fetch.h do.
#ifndef NVCC_SHIM_SURFACE_H
#define NVCC_SHIM_SURFACE_H
#pragma GCC system_header

#include "texture_binding.h"

template <class T, int type = cudaSurfaceType1D>
struct __attribute__((device_builtin_surface_type)) surface : surfaceReference {
    __host__ surface(cudaChannelFormatDesc desc = cudaCreateChannelDesc<T>()) {
        channelDesc = desc;
    }
};

template <class T, int type>
static inline cudaError_t cudaBindSurfaceToArray(const surface<T, type> &variable, cudaArray_const_t array,
                                                 const cudaChannelFormatDesc &desc) {
    return ::cudaBindSurfaceToArray(&variable, array, &desc);
}

template <class T, int type>
static inline cudaError_t cudaBindSurfaceToArray(const surface<T, type> &variable, cudaArray_const_t array) {
    cudaChannelFormatDesc desc;
    NVCC_SHIM_TRY(cudaGetChannelDesc(&desc, array));
    return ::cudaBindSurfaceToArray(&variable, array, &desc);
}

namespace nvcc_shim {
namespace references {

// A surface moves bytes, so any type of one of these sizes will do.
union SurfaceBytes {
    unsigned char one;
    unsigned short two;
    unsigned four;
    uint2 eight;
    uint4 sixteen;
};

// Stands in for static_assert, which C++03 lacks.
template <bool holds> struct A_surface_value_has_1_2_4_8_or_16_bytes;
template <> struct A_surface_value_has_1_2_4_8_or_16_bytes<true> {};

template <class T> static __device__ __forceinline__ int surface_size() {
    (void)sizeof(A_surface_value_has_1_2_4_8_or_16_bytes<(sizeof(T) <= 16 && !(sizeof(T) & (sizeof(T) - 1)))>);
    return (int)sizeof(T);
}

} // namespace references
} // namespace nvcc_shim

#define NVCC_SHIM_LIST(...) __VA_ARGS__
#define NVCC_SHIM_MOVE(builtin, arguments)                                                                             \
    if (size == 1)                                                                                                     \
        __nv_tex_surf_handler(builtin, &bytes.one, target, NVCC_SHIM_LIST arguments, mode);                            \
    else if (size == 2)                                                                                                \
        __nv_tex_surf_handler(builtin, &bytes.two, target, NVCC_SHIM_LIST arguments, mode);                            \
    else if (size == 4)                                                                                                \
        __nv_tex_surf_handler(builtin, &bytes.four, target, NVCC_SHIM_LIST arguments, mode);                           \
    else if (size == 8)                                                                                                \
        __nv_tex_surf_handler(builtin, &bytes.eight, target, NVCC_SHIM_LIST arguments, mode);                          \
    else if (size == 16)                                                                                               \
        __nv_tex_surf_handler(builtin, &bytes.sixteen, target, NVCC_SHIM_LIST arguments, mode);

#define NVCC_SHIM_ACCESS template <class T> static __device__ __forceinline__
#define NVCC_SHIM_PLACE(shape, parameters) surface<void, cudaSurfaceType##shape> target, NVCC_SHIM_LIST parameters
#define NVCC_SHIM_MODE cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap

#define NVCC_SHIM_READS_AND_WRITES(shape, parameters, arguments)                                                       \
    NVCC_SHIM_ACCESS void surf##shape##read(T *value, NVCC_SHIM_PLACE(shape, parameters), int size, NVCC_SHIM_MODE) {  \
        nvcc_shim::references::SurfaceBytes bytes = {};                                                                \
        NVCC_SHIM_MOVE("__isurf" #shape "read", arguments)                                                             \
        memcpy((void *)value, &bytes, (size_t)size < sizeof(T) ? (size_t)size : sizeof(T));                            \
    }                                                                                                                  \
    NVCC_SHIM_ACCESS void surf##shape##read(T *value, NVCC_SHIM_PLACE(shape, parameters), NVCC_SHIM_MODE) {            \
        surf##shape##read(value, target, NVCC_SHIM_LIST arguments, nvcc_shim::references::surface_size<T>(), mode);    \
    }                                                                                                                  \
    NVCC_SHIM_ACCESS T surf##shape##read(NVCC_SHIM_PLACE(shape, parameters), NVCC_SHIM_MODE) {                         \
        T value;                                                                                                       \
        surf##shape##read(&value, target, NVCC_SHIM_LIST arguments, mode);                                             \
        return value;                                                                                                  \
    }                                                                                                                  \
    NVCC_SHIM_ACCESS void surf##shape##write(T value, NVCC_SHIM_PLACE(shape, parameters), int size, NVCC_SHIM_MODE) {  \
        nvcc_shim::references::SurfaceBytes bytes = {};                                                                \
        memcpy(&bytes, &value, sizeof(T) < sizeof bytes ? sizeof(T) : sizeof bytes);                                   \
        NVCC_SHIM_MOVE("__isurf" #shape "write_v2", arguments)                                                         \
    }                                                                                                                  \
    NVCC_SHIM_ACCESS void surf##shape##write(T value, NVCC_SHIM_PLACE(shape, parameters), NVCC_SHIM_MODE) {            \
        surf##shape##write(value, target, NVCC_SHIM_LIST arguments, nvcc_shim::references::surface_size<T>(), mode);   \
    }

NVCC_SHIM_READS_AND_WRITES(1D, (int x), (x))
NVCC_SHIM_READS_AND_WRITES(1DLayered, (int x, int layer), (x, layer))
NVCC_SHIM_READS_AND_WRITES(2D, (int x, int y), (x, y))
NVCC_SHIM_READS_AND_WRITES(2DLayered, (int x, int y, int layer), (x, y, layer))
NVCC_SHIM_READS_AND_WRITES(3D, (int x, int y, int z), (x, y, z))
NVCC_SHIM_READS_AND_WRITES(Cubemap, (int x, int y, int face), (x, y, face))
NVCC_SHIM_READS_AND_WRITES(CubemapLayered, (int x, int y, int layer_face), (x, y, layer_face))

#undef NVCC_SHIM_READS_AND_WRITES
#undef NVCC_SHIM_MODE
#undef NVCC_SHIM_PLACE
#undef NVCC_SHIM_ACCESS
#undef NVCC_SHIM_MOVE
#undef NVCC_SHIM_LIST
#endif
