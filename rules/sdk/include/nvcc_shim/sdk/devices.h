/* Reporting a failed call, and choosing a GPU, as the SDK did. */
#ifndef NVCC_SHIM_SDK_DEVICES_H
#define NVCC_SHIM_SDK_DEVICES_H

#include <stdio.h>
#include <stdlib.h>

/* Every CUDA library's status is zero for success. */
static __inline void nvcc_shim_check_status(int status, const char *meaning, const char *call, const char *file,
                                            int line) {
    if (status != 0) {
        fprintf(stderr, "CUDA error at %s:%d code=%d(%s) \"%s\"\n", file, line, status, meaning, call);
        exit(EXIT_FAILURE);
    }
}

static __inline int nvcc_shim_cores_per_multiprocessor(int major, int minor) {
    switch (major) {
    case 1:
        return 8;
    case 2:
        return minor == 0 ? 32 : 48;
    case 3:
        return 192;
    case 6:
    case 8:
        return minor == 0 ? 64 : 128;
    case 7:
        return 64;
    default:
        return 128;
    }
}

#endif
