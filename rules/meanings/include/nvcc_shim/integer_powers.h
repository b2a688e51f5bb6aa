/* pow with an int exponent multiplies in device code, as it did before C++11, and so is exact where the result can be.
 * The result keeps today's type, and a project's own overload wins over these templates. */
#if !defined(NVCC_SHIM_INTEGER_POWERS_H) && defined(__CUDACC__) && __cplusplus >= 201103L
#define NVCC_SHIM_INTEGER_POWERS_H
#pragma GCC system_header

#include <cuda_runtime.h>

template <int = 0> inline __host__ __device__ double pow(double base, int exponent) {
#ifdef __CUDA_ARCH__
    /* Each product rounds, so the library is closer for large exponents. */
    if (exponent >= -64 && exponent <= 64) {
        double power = 1;
        for (int rest = exponent < 0 ? -exponent : exponent; rest; rest /= 2, base *= base)
            power *= rest % 2 ? base : 1;
        return exponent < 0 ? 1 / power : power;
    }
#endif
    return ::pow(base, (double)exponent);
}

template <int = 0> inline __host__ __device__ double pow(float base, int exponent) {
    return ::pow<0>((double)base, exponent);
}

#endif
