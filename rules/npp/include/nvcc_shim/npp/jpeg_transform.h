/* JPEG's level shift, cosine transform and quantisation. */
#pragma GCC system_header

typedef struct {
    float basis[8][8]; /* by frequency, then place */
    int zigzag[64];    /* a coefficient's place in the block, by rows */
} nvcc_shim_jpeg_tables;
typedef struct NppiDCTState NppiDCTState;

NVCC_SHIM_HELPER void nvcc_shim_jpeg_fill_tables(nvcc_shim_jpeg_tables *tables) {
    const double step = 0.98078528040323044913; /* cos(pi / 16) */
    double cosines[32];
    int i, j, count = 0;
    for (i = 0; i < 32; i++)
        cosines[i] = i == 0 ? 1 : i == 1 ? step : 2 * step * cosines[i - 1] - cosines[i - 2];
    for (i = 0; i < 8; i++)
        for (j = 0; j < 8; j++)
            tables->basis[i][j] = (float)(cosines[i ? (2 * j + 1) * i % 32 : 4] / 2);
    for (i = 0; i < 15; i++) {
        for (j = 0; j <= i; j++) {
            const int row = i % 2 ? j : i - j, column = i - row;
            if (row < 8 && column < 8)
                tables->zigzag[count++] = 8 * row + column;
        }
    }
}

/* Each of the two passes transforms the rows, and stores them as columns. */
NVCC_SHIM_HELPER void nvcc_shim_jpeg_transform(const nvcc_shim_jpeg_tables *tables, float *block, int inverse) {
    float turned[64];
    int pass, i, k;
    for (pass = 0; pass < 2; pass++) {
        const float *from = pass ? turned : block;
        for (i = 0; i < 64; i++) {
            float sum = 0;
            for (k = 0; k < 8; k++)
                sum += from[i % 8 * 8 + k] * (inverse ? tables->basis[k][i / 8] : tables->basis[i / 8][k]);
            (pass ? block : turned)[i] = sum;
        }
    }
}

NVCC_SHIM_HELPER void nvcc_shim_jpeg_block(const nvcc_shim_jpeg_tables *tables, const Npp8u *quantisation,
                                           Npp8u *pixels, size_t step, Npp16s *coefficients, int inverse) {
    float block[64];
    int i;
    for (i = 0; i < 64; i++) {
        if (inverse)
            block[tables->zigzag[i]] = (float)(coefficients[i] * quantisation[i]);
        else
            block[i] = (float)(pixels[(i >> 3) * step + i % 8] - 128);
    }
    nvcc_shim_jpeg_transform(tables, block, inverse);
    for (i = 0; i < 64; i++) {
        const float exact = inverse ? block[i] + 128 : block[tables->zigzag[i]] / quantisation[i];
        if (inverse)
            pixels[i / 8 * step + i % 8] = (Npp8u)(exact < 0 ? 0 : exact > 255 ? 255 : exact + 0.5f);
        else
            coefficients[i] = (Npp16s)(exact < 0 ? exact - 0.5f : exact + 0.5f);
    }
}

NVCC_SHIM_HELPER NppStatus nvcc_shim_jpeg_plane(Npp8u *pixels, int pixel_step, Npp16s *coefficients, int step,
                                                const Npp8u *table, NppiSize size, NppiDCTState *state, int inverse) {
    const size_t width = size.width, count = width * size.height;
    NppStatus status =
        pixels && table && state ? nvcc_shim_jpeg_check_plane(coefficients, step, size) : NPP_NULL_POINTER_ERROR;
    Npp8u quantisation[64], *image;
    Npp16s *blocks;
    size_t i;
    if (status || pixel_step < size.width)
        return status ? status : NPP_STEP_ERROR;
    blocks = (Npp16s *)__builtin_malloc(count * (sizeof *blocks + sizeof *image));
    if (!blocks)
        return NPP_NO_MEMORY_ERROR;
    image = (Npp8u *)(blocks + count);
    status = nvcc_shim_jpeg_copy(quantisation, 0, table, 0, sizeof quantisation, 1);
    if (!status && !inverse && __builtin_memchr(quantisation, 0, sizeof quantisation))
        status = NPP_DIVIDE_BY_ZERO_ERROR;
    if (!status)
        status = inverse ? nvcc_shim_jpeg_copy(blocks, 16 * width, coefficients, step, 16 * width, size.height / 8)
                         : nvcc_shim_jpeg_copy(image, width, pixels, pixel_step, width, size.height);
    for (i = 0; !status && i < count / 64; i++)
        nvcc_shim_jpeg_block((const nvcc_shim_jpeg_tables *)state, quantisation,
                             image + 8 * i / width * 8 * width + 8 * i % width, width, blocks + 64 * i, inverse);
    if (!status)
        status = inverse ? nvcc_shim_jpeg_copy(pixels, pixel_step, image, width, width, size.height)
                         : nvcc_shim_jpeg_copy(coefficients, step, blocks, 16 * width, 16 * width, size.height / 8);
    __builtin_free(blocks);
    return status;
}

NVCC_SHIM_FALLBACK NppStatus(nppiDCTInitAlloc)(NppiDCTState **state) {
    if (!state)
        return NPP_NULL_POINTER_ERROR;
    *state = (NppiDCTState *)__builtin_malloc(sizeof(nvcc_shim_jpeg_tables));
    if (*state)
        nvcc_shim_jpeg_fill_tables((nvcc_shim_jpeg_tables *)*state);
    return *state ? NPP_SUCCESS : NPP_NO_MEMORY_ERROR;
}

NVCC_SHIM_FALLBACK NppStatus(nppiDCTFree)(NppiDCTState *state) {
    __builtin_free(state);
    return NPP_SUCCESS;
}

NVCC_SHIM_FALLBACK NppStatus(nppiDCTQuantFwd8x8LS_JPEG_8u16s_C1R_NEW)(const Npp8u *pSrc, int nSrcStep, Npp16s *pDst,
                                                                      int nDstStep, const Npp8u *table, NppiSize size,
                                                                      NppiDCTState *state) {
    return nvcc_shim_jpeg_plane((Npp8u *)pSrc, nSrcStep, pDst, nDstStep, table, size, state, 0);
}

NVCC_SHIM_FALLBACK NppStatus(nppiDCTQuantInv8x8LS_JPEG_16s8u_C1R_NEW)(const Npp16s *pSrc, int nSrcStep, Npp8u *pDst,
                                                                      int nDstStep, const Npp8u *table, NppiSize size,
                                                                      NppiDCTState *state) {
    return nvcc_shim_jpeg_plane(pDst, nDstStep, (Npp16s *)pSrc, nSrcStep, table, size, state, 1);
}
