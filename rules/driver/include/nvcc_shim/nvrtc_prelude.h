/* The header that NVRTC reads ahead of old code, once it has no target below 7.0. The variable tells nvrtcGetPTX which
 * target the PTX must get. The shuffles are templates, which give way to the code's own. */
#ifndef NVCC_SHIM_NVRTC_PRELUDE_H
#define NVCC_SHIM_NVRTC_PRELUDE_H

#define NVCC_SHIM_PRELUDE_NAME "nvcc_shim_lockstep.h"
#define NVCC_SHIM_PRELUDE_MARK "nvcc_shim_target_"

#define NVCC_SHIM_PRELUDE                                                                                              \
    "#undef __CUDA_ARCH__\n"                                                                                           \
    "#undef __CUDA_ARCH_LIST__\n"                                                                                      \
    "#ifdef NVCC_SHIM_DOT_PRODUCTS\n"                                                                                  \
    "#define __CUDA_ARCH__ 610\n"                                                                                      \
    "__attribute__((weak, used)) __device__ char " NVCC_SHIM_PRELUDE_MARK "61;\n"                                      \
    "#else\n"                                                                                                          \
    "#define __CUDA_ARCH__ 600\n"                                                                                      \
    "__attribute__((weak, used)) __device__ char " NVCC_SHIM_PRELUDE_MARK "60;\n"                                      \
    "#endif\n"                                                                                                         \
    "#define __CUDA_ARCH_LIST__ __CUDA_ARCH__\n"                                                                       \
    "#define NVCC_SHIM_SHUFFLE(T, name, Lane, mode, last) \\\n"                                                        \
    "  template <int = 0> __device__ inline T name(T value, Lane lane, int width = 32) { \\\n"                         \
    "    union { T whole; int words[sizeof(T) / 4]; } parts = {value}; \\\n"                                           \
    "    for (int i = 0; i < (int)sizeof(T) / 4; i++) \\\n"                                                            \
    "      asm volatile(\"shfl.\" mode \".b32 %0, %0, %1, %2;\" \\\n"                                                  \
    "                   : \"+r\"(parts.words[i]) : \"r\"(lane), \"r\"((32 - width) << 8 | last)); \\\n"                \
    "    return parts.whole; \\\n"                                                                                     \
    "  }\n"                                                                                                            \
    "#define NVCC_SHIM_SHUFFLES(T) \\\n"                                                                               \
    "  NVCC_SHIM_SHUFFLE(T, __shfl, int, \"idx\", 31) NVCC_SHIM_SHUFFLE(T, __shfl_up, unsigned, \"up\", 0) \\\n"       \
    "  NVCC_SHIM_SHUFFLE(T, __shfl_down, unsigned, \"down\", 31) NVCC_SHIM_SHUFFLE(T, __shfl_xor, int, \"bfly\", "     \
    "31)\n"                                                                                                            \
    "NVCC_SHIM_SHUFFLES(int) NVCC_SHIM_SHUFFLES(unsigned) NVCC_SHIM_SHUFFLES(float) NVCC_SHIM_SHUFFLES(double)\n"      \
    "NVCC_SHIM_SHUFFLES(long) NVCC_SHIM_SHUFFLES(unsigned long)\n"                                                     \
    "NVCC_SHIM_SHUFFLES(long long) NVCC_SHIM_SHUFFLES(unsigned long long)\n"

#endif
