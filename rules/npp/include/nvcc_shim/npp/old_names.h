/* The status names of NPP 5.0 and earlier, and the query for the compute capability, which NPP 11 removed. */
#if !defined(NVCC_SHIM_NPP_OLD_NAMES_H) && !defined(NVCC_SHIM_OWN_NPP) && !defined(NPP_PLUS)
#define NVCC_SHIM_NPP_OLD_NAMES_H
#pragma GCC system_header
#include <nvcc_shim/library_driver.h>

NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_BAD_ARG_ERROR, NPP_BAD_ARGUMENT_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_COEFF_ERROR, NPP_COEFFICIENT_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_RECT_ERROR, NPP_RECTANGLE_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_QUAD_ERROR, NPP_QUADRANGLE_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_MEMFREE_ERR, NPP_MEMFREE_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_MEMSET_ERR, NPP_MEMSET_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_MEMCPY_ERR, NPP_MEMCPY_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_MEM_ALLOC_ERR, NPP_MEMORY_ALLOCATION_ERR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_HISTO_NUMBER_OF_LEVELS_ERROR, NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_MIRROR_FLIP_ERR, NPP_MIRROR_FLIP_ERROR);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_WARNING, NPP_NO_OPERATION_WARNING);

/* NPP never returns these now. Error tables list them, so each has a value that no other status has. */
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_INVALID_INPUT, -9001);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_POINTER_ERROR, -9002);
NVCC_SHIM_OLD_CONSTANT(NppStatus, NPP_ODD_ROI_WARNING, 9001);

typedef enum {
    NPP_CUDA_UNKNOWN_VERSION = -1,
    NPP_CUDA_NOT_CAPABLE = 0,
    NPP_CUDA_1_0 = 100,
    NPP_CUDA_1_1 = 110,
    NPP_CUDA_1_2 = 120,
    NPP_CUDA_1_3 = 130,
    NPP_CUDA_2_0 = 200,
    NPP_CUDA_2_1 = 210,
    NPP_CUDA_3_0 = 300,
    NPP_CUDA_3_2 = 320,
    NPP_CUDA_3_5 = 350,
    NPP_CUDA_3_7 = 370,
    NPP_CUDA_5_0 = 500,
    NPP_CUDA_5_2 = 520,
    NPP_CUDA_5_3 = 530,
    NPP_CUDA_6_0 = 600,
    NPP_CUDA_6_1 = 610,
    NPP_CUDA_6_2 = 620,
    NPP_CUDA_6_3 = 630,
    NPP_CUDA_7_0 = 700,
    NPP_CUDA_7_2 = 720,
    NPP_CUDA_7_3 = 730,
    NPP_CUDA_7_5 = 750
} NppGpuComputeCapability;

NVCC_SHIM_BEGIN_FALLBACKS

/* The last value stood for that capability or any later one. */
NVCC_SHIM_FALLBACK NppGpuComputeCapability(nppGetGpuComputeCapability)(void) {
    const int device = nvcc_shim_enter_driver();
    int high = 0, low = 0;
    if (NVCC_SHIM_DRIVER(get_attribute, (&high, cudaDevAttrComputeCapabilityMajor, device)) ||
        NVCC_SHIM_DRIVER(get_attribute, (&low, cudaDevAttrComputeCapabilityMinor, device)))
        return NPP_CUDA_UNKNOWN_VERSION;
    return 100 * high + 10 * low < NPP_CUDA_7_5 ? (NppGpuComputeCapability)(100 * high + 10 * low) : NPP_CUDA_7_5;
}

NVCC_SHIM_END_FALLBACKS
#endif
