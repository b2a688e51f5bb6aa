/* libcu++ names these in inline functions that no host code calls, so declarations are enough. */
#if defined(__cplusplus) && !defined(__CUDACC__)
#include <stddef.h>
size_t __cvta_generic_to_shared(const void *);
size_t __cvta_generic_to_global(const void *);
void *__cvta_shared_to_generic(size_t);
void *__cvta_global_to_generic(size_t);
#endif
