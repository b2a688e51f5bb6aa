/* NPP's calls for baseline JPEG. They have no successor, so they run on the host, in the order of NPP's stream. A plane
 * of coefficients has a row for each row of blocks, and each block's 64 in zigzag order, like a quantisation table. */
#if !defined(NVCC_SHIM_NPP_JPEG_H) && !defined(NVCC_SHIM_OWN_NPP) && !defined(NVCC_SHIM_HIDE_OLD_NAMES) &&             \
    !defined(NPP_PLUS)
#define NVCC_SHIM_NPP_JPEG_H
#pragma GCC system_header
#include <nppcore.h>
#include <nvcc_shim/npp/forward.h>

NVCC_SHIM_BEGIN_FALLBACKS

/* Between the host and the device. It waits for the stream. */
NVCC_SHIM_HELPER NppStatus nvcc_shim_jpeg_copy(void *to, size_t to_step, const void *from, size_t from_step,
                                               size_t row_bytes, int rows) {
#if defined(NVCC_SHIM_NPP_CONTEXT_H) || CUDART_VERSION < 13000
    cudaStream_t stream = nppGetStream();
#else
    cudaStream_t stream = 0;
#endif
    int failed = nvcc_shim_enter_driver() < 0, row;
    for (row = 0; !failed && row < rows; row++)
        failed = NVCC_SHIM_DRIVER(
            copy_bytes, ((char *)to + row * to_step, (const char *)from + row * from_step, row_bytes, stream));
    return failed || NVCC_SHIM_DRIVER(wait_for, (stream)) ? NPP_MEMCPY_ERROR : NPP_SUCCESS;
}

NVCC_SHIM_HELPER NppStatus nvcc_shim_jpeg_check_plane(const void *coefficients, int step, NppiSize size) {
    if (!coefficients)
        return NPP_NULL_POINTER_ERROR;
    if (size.width <= 0 || size.height <= 0 || size.width % 8 || size.height % 8)
        return NPP_SIZE_ERROR;
    return step < 16ll * size.width ? NPP_STEP_ERROR : NPP_SUCCESS;
}

#include <nvcc_shim/npp/jpeg_transform.h>
#include <nvcc_shim/npp/jpeg_coding.h>

NVCC_SHIM_END_FALLBACKS
#endif
