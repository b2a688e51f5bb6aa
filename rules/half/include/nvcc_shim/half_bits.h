/* __float2half_rn and __half2float as CUDA 8 and earlier had them, for a source that has not included cuda_fp16.h:
 * they gave and took the 16 bits as an unsigned short. Such a source may have its own type called `half`. */
#if !defined(NVCC_SHIM_HALF_BITS_H) && defined(__CUDACC__)
#define NVCC_SHIM_HALF_BITS_H
#pragma GCC system_header

/* A template gives way to the project's own function. The names are macros, for cuda_fp16.h may yet come. */
#if __cplusplus >= 201103L
#define NVCC_SHIM_HALF_FALLBACK template <class...> __device__ inline
#else
#define NVCC_SHIM_HALF_FALLBACK static __device__ __inline__
#endif
#define __float2half_rn nvcc_shim_float_to_bits
#define __half2float nvcc_shim_bits_to_float

NVCC_SHIM_HALF_FALLBACK unsigned short __float2half_rn(float value) {
    unsigned short bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
}

NVCC_SHIM_HALF_FALLBACK float __half2float(unsigned short bits) {
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}

#endif
