/* atomicAdd for floating-point types, in a form that gives way to the project's own and works on every target.
 * NVCC_SHIM_OWN_ATOMIC_ADD_DOUBLE and _FLOAT move the toolkit's out of the way. The pointer is volatile only to make
 * these a worse match than a definition with the usual signature. */
#if !defined(NVCC_SHIM_ATOMIC_ADD_H) && defined(__CUDACC__)
#define NVCC_SHIM_ATOMIC_ADD_H

static __inline__ __device__ double atomicAdd(volatile double *address, double value) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600
    return __dAtomicAdd(const_cast<double *>(address), value);
#else
    /* Compares bits, not values: a NaN never equals itself. */
    unsigned long long *bits = reinterpret_cast<unsigned long long *>(const_cast<double *>(address));
    unsigned long long seen = *bits;
    unsigned long long expected = 0;
    do {
        expected = seen;
        seen = atomicCAS(bits, expected, __double_as_longlong(value + __longlong_as_double(expected)));
    } while (seen != expected);
    return __longlong_as_double(seen);
#endif
}

#ifdef NVCC_SHIM_OWN_ATOMIC_ADD_FLOAT
static __inline__ __device__ float atomicAdd(volatile float *address, float value) {
    return nvcc_shim_toolkit_atomic_add(const_cast<float *>(address), value);
}
#endif

#endif
