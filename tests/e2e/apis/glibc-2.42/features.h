/* Passes the system's glibc off as 2.42. */
#include_next <features.h>
#undef __GLIBC_MINOR__
#define __GLIBC_MINOR__ 42
#ifndef __GLIBC_USE_ISOC23
#define __GLIBC_USE_ISOC23 1
#endif
