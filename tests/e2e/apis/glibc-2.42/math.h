/* What glibc 2.41 and 2.42 added. */
#include_next <math.h>
#if defined(__cplusplus) && defined(__USE_GNU)
extern "C" {
double sinpi(double) __THROW, cospi(double) __THROW, rsqrt(double) __THROW;
float sinpif(float) __THROW, cospif(float) __THROW, rsqrtf(float) __THROW;
}
#endif
