/* Follows cuda_fp16.h for a source that treats a half as bits. Only __float2half_rn, __half2float and the members
 * called x change: `half h = 3` is still three. */
#ifndef NVCC_SHIM_HALF_AFTER_H
#define NVCC_SHIM_HALF_AFTER_H
#pragma GCC system_header

#ifndef __cplusplus

/* C had the two types as well. */
typedef struct __attribute__((aligned(2))) {
    unsigned short x;
} __half;
typedef struct __attribute__((aligned(4))) {
    unsigned int x;
} __half2;
#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif

#else

extern "C++" {
namespace nvcc_shim {

/* What __float2half_rn gives: a value to code that wants a half or a float, and bits to code that wants an integer. */
struct rounded_half : __half {
    NVCC_SHIM_ANYWHERE rounded_half(const __half &value) : __half(value) {}
    NVCC_SHIM_ANYWHERE unsigned bits() const {
        return __x;
    }
    NVCC_SHIM_READ_AS_BITS(rounded_half)
};

} // namespace nvcc_shim

/* Templates give way to the project's own functions, which host code often has. */
template <class...> NVCC_SHIM_ANYWHERE inline nvcc_shim::rounded_half nvcc_shim_float2half_rn(float value) {
    return __float2half_rn(value);
}

template <class...> NVCC_SHIM_ANYWHERE inline float nvcc_shim_half2float(__half value) {
    return __half2float(value);
}

template <class Integer, class = decltype(Integer() % 1)>
NVCC_SHIM_ANYWHERE inline float nvcc_shim_half2float(Integer bits) {
    __half_raw raw;
    raw.x = static_cast<unsigned short>(bits);
    return __half2float(__half(raw));
}

#ifdef __CUDACC__
#define NVCC_SHIM_WRITE_BITS(write)                                                                                    \
    template <class Surface, class... Place>                                                                           \
    static __device__ __inline__ void write(nvcc_shim::rounded_half value, Surface surface, Place... place) {          \
        write(static_cast<unsigned short>(value), surface, place...);                                                  \
    }
NVCC_SHIM_WRITE_BITS(surf1Dwrite)
NVCC_SHIM_WRITE_BITS(surf2Dwrite)
NVCC_SHIM_WRITE_BITS(surf3Dwrite)
NVCC_SHIM_WRITE_BITS(surf1DLayeredwrite)
NVCC_SHIM_WRITE_BITS(surf2DLayeredwrite)
#endif

#if defined(NVCC_SHIM_WITH_HALF2_X) && defined(__CUDACC__)
/* The overloads for a half would move only the low one. */
#define NVCC_SHIM_SHUFFLE_BOTH(shuffle, Lane)                                                                          \
    template <class Half>                                                                                              \
    static __device__ __inline__ unsigned shuffle(const nvcc_shim::half2_x<Half> &both, Lane lane, int width = 32) {   \
        return shuffle(both.bits(), lane, width);                                                                      \
    }
NVCC_SHIM_SHUFFLE_BOTH(__shfl, int)
NVCC_SHIM_SHUFFLE_BOTH(__shfl_up, unsigned)
NVCC_SHIM_SHUFFLE_BOTH(__shfl_down, unsigned)
NVCC_SHIM_SHUFFLE_BOTH(__shfl_xor, int)

template <class Half> static __device__ __inline__ unsigned __ldg(const nvcc_shim::half2_x<Half> *both) {
    return __ldg(reinterpret_cast<const unsigned *>(both));
}
#endif
}

/* Calls only: the names alone are still the toolkit's functions. */
#define __float2half_rn(...) nvcc_shim_float2half_rn(__VA_ARGS__)
#define __half2float(...) nvcc_shim_half2float(__VA_ARGS__)

#endif
#endif
