/* Programs include this for their macOS branch. Linux has dropped the system call, so a use of it still fails. */
#ifndef NVCC_SHIM_SYSCTL_H
#define NVCC_SHIM_SYSCTL_H
#include <stddef.h>
#endif
