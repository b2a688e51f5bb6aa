/* Each name only if the compiler missed it. No header is included, since the source may yet set feature macros. */
#ifdef NVCC_SHIM_GLIBC_HUGE
#define HUGE 3.40282347e+38F
#endif
#ifdef NVCC_SHIM_GLIBC_pow10
#define pow10 __builtin_exp10
#endif
#ifdef NVCC_SHIM_GLIBC_pow10f
#define pow10f __builtin_exp10f
#endif
