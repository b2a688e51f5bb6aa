/* glibc 2.26 moved what this declared into <locale.h>. */
#ifndef NVCC_SHIM_XLOCALE_H
#define NVCC_SHIM_XLOCALE_H
#include <locale.h>
#endif
