/* Device functions without the leading underscores, which left in CUDA 9.0 (syncthreads, trap, brkpt) and 12.0.
 * Included after a compile has failed for want of one. */
#if !defined(NVCC_SHIM_DEVICE_FUNCTIONS_H) && defined(__CUDACC__)
#define NVCC_SHIM_DEVICE_FUNCTIONS_H

/* A template gives way to the project's own function of the same signature. */
#if __cplusplus >= 201103L || defined(_MSC_VER)
#define NVCC_SHIM_DEVICE_FALLBACK template <int = 0> __device__ __forceinline__
#else
#define NVCC_SHIM_DEVICE_FALLBACK static __device__ __forceinline__
#endif

NVCC_SHIM_DEVICE_FALLBACK void syncthreads() {
    __syncthreads();
}

NVCC_SHIM_DEVICE_FALLBACK void trap() {
    __trap();
}

NVCC_SHIM_DEVICE_FALLBACK void brkpt(int = 0) {
    __brkpt();
}

#if __CUDACC_VER_MAJOR__ >= 12

#define NVCC_SHIM_UNARY(Result, name, Operand, intrinsic)                                                              \
    NVCC_SHIM_DEVICE_FALLBACK Result name(Operand a) {                                                                 \
        return intrinsic(a);                                                                                           \
    }
#define NVCC_SHIM_BINARY(Result, name, Left, Right, intrinsic)                                                         \
    NVCC_SHIM_DEVICE_FALLBACK Result name(Left a, Right b) {                                                           \
        return intrinsic(a, b);                                                                                        \
    }
#define NVCC_SHIM_ROUNDING(Result, name, Operand, usual)                                                               \
    NVCC_SHIM_DEVICE_FALLBACK Result name(Operand a, cudaRoundMode mode = usual) {                                     \
        switch (mode) {                                                                                                \
        case cudaRoundZero:                                                                                            \
            return __##name##_rz(a);                                                                                   \
        case cudaRoundPosInf:                                                                                          \
            return __##name##_ru(a);                                                                                   \
        case cudaRoundMinInf:                                                                                          \
            return __##name##_rd(a);                                                                                   \
        default:                                                                                                       \
            return __##name##_rn(a);                                                                                   \
        }                                                                                                              \
    }

NVCC_SHIM_UNARY(float, saturate, float, __saturatef)
NVCC_SHIM_UNARY(int, float_as_int, float, __float_as_int)
NVCC_SHIM_UNARY(float, int_as_float, int, __int_as_float)
NVCC_SHIM_UNARY(unsigned, float_as_uint, float, __float_as_uint)
NVCC_SHIM_UNARY(float, uint_as_float, unsigned, __uint_as_float)

NVCC_SHIM_BINARY(int, mul24, int, int, __mul24)
NVCC_SHIM_BINARY(unsigned, umul24, unsigned, unsigned, __umul24)
NVCC_SHIM_BINARY(int, mulhi, int, int, __mulhi)
NVCC_SHIM_BINARY(unsigned, mulhi, unsigned, unsigned, __umulhi)
NVCC_SHIM_BINARY(unsigned, mulhi, int, unsigned, __umulhi)
NVCC_SHIM_BINARY(unsigned, mulhi, unsigned, int, __umulhi)
NVCC_SHIM_BINARY(long long, mul64hi, long long, long long, __mul64hi)
NVCC_SHIM_BINARY(unsigned long long, mul64hi, unsigned long long, unsigned long long, __umul64hi)
NVCC_SHIM_BINARY(unsigned long long, mul64hi, long long, unsigned long long, __umul64hi)
NVCC_SHIM_BINARY(unsigned long long, mul64hi, unsigned long long, long long, __umul64hi)

NVCC_SHIM_ROUNDING(int, float2int, float, cudaRoundZero)
NVCC_SHIM_ROUNDING(unsigned, float2uint, float, cudaRoundZero)
NVCC_SHIM_ROUNDING(float, int2float, int, cudaRoundNearest)
NVCC_SHIM_ROUNDING(float, uint2float, unsigned, cudaRoundNearest)

#endif

#endif
