/* Stands for the 0 in `pointer > 0`, which g++ took for a null pointer until release 11. Beside a number it is 0. */
#if !defined(NVCC_SHIM_POINTER_ZERO_H) && defined(__cplusplus)
#define NVCC_SHIM_POINTER_ZERO_H
#pragma GCC system_header

#ifdef __CUDACC__
#define NVCC_SHIM_ANYWHERE __host__ __device__
#else
#define NVCC_SHIM_ANYWHERE
#endif

struct nvcc_shim_zero {
    NVCC_SHIM_ANYWHERE operator int() const {
        return 0;
    }
};

#define NVCC_SHIM_ORDER(sign, if_null, otherwise, mirrored)                                                            \
    template <class T> NVCC_SHIM_ANYWHERE bool operator sign(T *pointer, nvcc_shim_zero) {                             \
        return pointer ? (otherwise) : (if_null);                                                                      \
    }                                                                                                                  \
    template <class T> NVCC_SHIM_ANYWHERE bool operator mirrored(nvcc_shim_zero, T *pointer) {                         \
        return pointer ? (otherwise) : (if_null);                                                                      \
    }
NVCC_SHIM_ORDER(>, false, true, <)
NVCC_SHIM_ORDER(>=, true, true, <=)
NVCC_SHIM_ORDER(<, false, false, >)
NVCC_SHIM_ORDER(<=, true, false, >=)
#undef NVCC_SHIM_ORDER
#undef NVCC_SHIM_ANYWHERE

#endif
