/* How a header steps in front of a library's function. */
#ifndef NVCC_SHIM_TAKEN_CALLS_H
#define NVCC_SHIM_TAKEN_CALLS_H
#pragma GCC system_header

/* Declares nvcc_shim_real_NAME for the library's own, and starts an inline-only definition that takes the direct calls.
 * The function's type and address stay as they are. */
#define NVCC_SHIM_TAKE(Result, name, parameters)                                                                       \
    extern Result nvcc_shim_real_##name parameters __asm__(#name);                                                     \
    extern __inline__ __attribute__((__gnu_inline__, __always_inline__)) Result name parameters

/* clang drops an inline body that calls its own symbol directly. */
#define NVCC_SHIM_REAL(name)                                                                                           \
    (__extension__({                                                                                                   \
        __typeof__(nvcc_shim_real_##name) *volatile nvcc_shim_function = nvcc_shim_real_##name;                        \
        nvcc_shim_function;                                                                                            \
    }))

#endif
