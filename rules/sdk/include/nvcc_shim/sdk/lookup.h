/* Whether a folder after this one on the include path has the header. */
#ifndef NVCC_SHIM_HAS_NEXT
#ifdef __has_include_next
#define NVCC_SHIM_HAS_NEXT(header) __has_include_next(header)
#else
#define NVCC_SHIM_HAS_NEXT(header) 0
#endif
#endif
