/* glibc declares sinpi and cospi from 2.41, and rsqrt from 2.42, as functions that never throw. The toolkit's own
 * declarations must then say so too. */
#ifndef NVCC_SHIM_GLIBC_MATH_H
#define NVCC_SHIM_GLIBC_MATH_H

#if defined(__linux__) && !defined(__CUDACC_RTC__)
#include <features.h>
#endif

#if defined(__GLIBC__) && defined(__USE_GNU)
#define NVCC_SHIM_GLIBC (__GLIBC__ * 100 + __GLIBC_MINOR__)
#else
#define NVCC_SHIM_GLIBC 0
#endif

#if NVCC_SHIM_GLIBC >= 241
#define NVCC_SHIM_SINPI_THROW __THROW
#else
#define NVCC_SHIM_SINPI_THROW
#endif

#if NVCC_SHIM_GLIBC >= 242
#define NVCC_SHIM_RSQRT_THROW __THROW
#else
#define NVCC_SHIM_RSQRT_THROW
#endif

#endif
