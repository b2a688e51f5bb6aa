/* How a removed library function is defined, so that a project's own function of that name takes its place. */
#ifndef NVCC_SHIM_LIBRARY_FUNCTION_H
#define NVCC_SHIM_LIBRARY_FUNCTION_H

#if defined(__cplusplus)
/* Overload resolution prefers a plain function to a template. One parameter's type must be NVCC_SHIM_ANY.
 * An enum is taken as int, so that the template is never the closer match. */
#define NVCC_SHIM_LIBRARY_FUNCTION template <class NvccShimAny> inline
#define NVCC_SHIM_ANY(type) NvccShimAny
#define NVCC_SHIM_ENUM(type) int
#define NVCC_SHIM_LIBRARY_HELPER static inline
#else
#ifdef __GNUC__
/* GNU C lets a later definition replace this kind. */
#define NVCC_SHIM_LIBRARY_FUNCTION extern __inline __attribute__((__gnu_inline__, __always_inline__))
#else
#define NVCC_SHIM_LIBRARY_FUNCTION static __inline
#endif
#define NVCC_SHIM_ANY(type) type
#define NVCC_SHIM_ENUM(type) type
#define NVCC_SHIM_LIBRARY_HELPER NVCC_SHIM_LIBRARY_FUNCTION
#endif

#endif
