/* Linux never had STREAMS. Programs included this for ioctl. */
#ifndef NVCC_SHIM_STROPTS_H
#define NVCC_SHIM_STROPTS_H
#include <sys/ioctl.h>
#endif
