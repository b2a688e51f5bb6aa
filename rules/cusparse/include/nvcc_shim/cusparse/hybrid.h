/* The hybrid format. It was opaque, so it is now a copy in CSR, and how it is split into ELL and COO has no effect. */
#pragma GCC system_header

typedef enum {
    CUSPARSE_HYB_PARTITION_AUTO = 0,
    CUSPARSE_HYB_PARTITION_USER = 1,
    CUSPARSE_HYB_PARTITION_MAX = 2
} cusparseHybPartition_t;

typedef struct {
    int filled;
    nvcc_shim_sparse_csr matrix;
    nvcc_shim_sparse kept; /* holds the arrays */
} nvcc_shim_sparse_hybrid;

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_sparse_destroy_hybrid(void *hybrid) {
    if (hybrid) {
        nvcc_shim_enter_driver();
        nvcc_shim_sparse_end(&((nvcc_shim_sparse_hybrid *)hybrid)->kept);
    }
    __builtin_free(hybrid);
    return CUSPARSE_STATUS_SUCCESS;
}

NVCC_SHIM_SPARSE_OBJECT(cusparseHybMat, HybMat, nvcc_shim_sparse_hybrid, nvcc_shim_sparse_destroy_hybrid)

/* Ends the call. It waits, as the old conversions did, since programs then reuse their arrays. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_sparse_keep(nvcc_shim_sparse *call, cusparseHybMat_t object,
                                                        nvcc_shim_sparse_csr from) {
    nvcc_shim_sparse_hybrid *hybrid = (nvcc_shim_sparse_hybrid *)object;
    NVCC_SHIM_SPARSE_NEED(call, hybrid, INVALID_VALUE);
    if (call->status)
        return nvcc_shim_sparse_end(call);
    nvcc_shim_sparse_end(&hybrid->kept);
    nvcc_shim_sparse_begin(&hybrid->kept, call->handle, call->type);
    hybrid->matrix = from;
    hybrid->matrix.values = nvcc_shim_sparse_lasting(&hybrid->kept, from.nnz * nvcc_shim_sparse_value_bytes(call));
    hybrid->matrix.offsets = (int *)nvcc_shim_sparse_lasting(&hybrid->kept, (from.rows + 1ull) * sizeof(int));
    hybrid->matrix.indices = (int *)nvcc_shim_sparse_lasting(&hybrid->kept, from.nnz * sizeof(int));
    call->status = hybrid->kept.status;
    if (from.nnz)
        nvcc_shim_sparse_assign(call, &hybrid->matrix, from);
    else
        nvcc_shim_sparse_fill(call, hybrid->matrix.offsets, from.base, from.rows + 1ull);
    NVCC_SHIM_SPARSE_DRIVER(call, wait_for, (call->stream));
    hybrid->filled = !call->status;
    return nvcc_shim_sparse_end(call);
}

/* A matrix of -1 rows, which every call refuses, unless `object` holds one of this type. */
NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_kept(cusparseHybMat_t object, cudaDataType type) {
    const nvcc_shim_sparse_hybrid *hybrid = (const nvcc_shim_sparse_hybrid *)object;
    return hybrid && hybrid->filled && hybrid->kept.type == type ? hybrid->matrix : nvcc_shim_csr(-1, -1, 0, 0, 0, 0);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csr2hyb(cusparseHandle_t handle, cudaDataType type,
                                                    cusparseMatDescr_t description, nvcc_shim_sparse_csr from,
                                                    int transposed, cusparseHybMat_t hybrid) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &from, description);
    if (from.rows && from.columns)
        nvcc_shim_sparse_measure(&call, &from);
    return nvcc_shim_sparse_keep(&call, hybrid, transposed ? nvcc_shim_sparse_transposed(&call, from) : from);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_dense2hyb(cusparseHandle_t handle, cudaDataType type,
                                                      cusparseMatDescr_t description, nvcc_shim_sparse_dense from,
                                                      cusparseHybMat_t hybrid) {
    nvcc_shim_sparse_csr compressed = nvcc_shim_csr(from.rows, from.columns, 0, 0, 0, 0);
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &compressed, description);
    compressed = nvcc_shim_sparse_transposed(&call, nvcc_shim_sparse_compress_turned(&call, from, compressed.base));
    return nvcc_shim_sparse_keep(&call, hybrid, compressed);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_hyb2csr(cusparseHandle_t handle, cudaDataType type,
                                                    cusparseMatDescr_t description, cusparseHybMat_t hybrid,
                                                    int transposed, void *values, int *offsets, int *indices) {
    const nvcc_shim_sparse_csr from = nvcc_shim_sparse_kept(hybrid, type);
    nvcc_shim_sparse_csr to = nvcc_shim_csr(from.rows, from.columns, from.nnz, values, offsets, indices);
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &to, description);
    NVCC_SHIM_SPARSE_NEED(&call, offsets && (!from.nnz || (values && indices)), INVALID_VALUE);
    nvcc_shim_sparse_assign(&call, &to, transposed ? nvcc_shim_sparse_transposed(&call, from) : from);
    return nvcc_shim_sparse_end(&call);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_hyb2dense(cusparseHandle_t handle, cudaDataType type,
                                                      cusparseHybMat_t hybrid, void *A, int lda) {
    const nvcc_shim_sparse_csr from = nvcc_shim_sparse_kept(hybrid, type);
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    NVCC_SHIM_SPARSE_NEED(&call, from.rows >= 0, INVALID_VALUE);
    nvcc_shim_sparse_expand(&call, nvcc_shim_by_columns(from.rows, from.columns, A, lda), from);
    return nvcc_shim_sparse_end(&call);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_hybmv(cusparseHandle_t handle, cudaDataType type,
                                                  cusparseMatDescr_t description, nvcc_shim_sparse_product product) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    NVCC_SHIM_SPARSE_NEED(&call, description && product.sparse.rows >= 0, INVALID_VALUE);
    nvcc_shim_sparse_multiply(&call, product, description);
    return nvcc_shim_sparse_end(&call);
}

/* The copy keeps the index base that it was made with, whatever the solve's descriptor says. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_hybsv(cusparseHandle_t handle, cudaDataType type,
                                                  cusparseOperation_t operation, const void *alpha,
                                                  cusparseMatDescr_t description, nvcc_shim_sparse_csr matrix,
                                                  void *info, const void *f, void *x) {
    nvcc_shim_sparse call;
    cusparseMatDescr_t own;
    nvcc_shim_sparse_begin(&call, handle, type);
    NVCC_SHIM_SPARSE_NEED(&call, description && matrix.rows == matrix.columns, INVALID_VALUE);
    own = nvcc_shim_sparse_general(&call, matrix.base);
    NVCC_SHIM_SPARSE_TRY(&call, cusparseSetMatFillMode(own, cusparseGetMatFillMode(description)));
    NVCC_SHIM_SPARSE_TRY(&call, cusparseSetMatDiagType(own, cusparseGetMatDiagType(description)));
    NVCC_SHIM_SPARSE_TRY(&call,
                         nvcc_shim_csr_solve(handle, type, operation, alpha, own, matrix, info,
                                             nvcc_shim_vector(matrix.rows, f), nvcc_shim_vector(matrix.rows, x)));
    return nvcc_shim_sparse_end(&call);
}

/* NOLINTBEGIN(misc-unused-parameters): the old parameter lists */
#define NVCC_SHIM_SPARSE_HYBRID(X, T, type)                                                                            \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csr2hyb)                                                                        \
    (cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const T *values, const int *offsets,             \
     const int *indices, cusparseHybMat_t hybA, int ell_width, cusparseHybPartition_t partition) {                     \
        return nvcc_shim_csr2hyb(handle, type, descr, nvcc_shim_csr(m, n, 0, values, offsets, indices), 0, hybA);      \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csc2hyb)                                                                        \
    (cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const T *values, const int *indices,             \
     const int *offsets, cusparseHybMat_t hybA, int ell_width, cusparseHybPartition_t partition) {                     \
        return nvcc_shim_csr2hyb(handle, type, descr, nvcc_shim_csr(n, m, 0, values, offsets, indices), 1, hybA);      \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##dense2hyb)                                                                      \
    (cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const T *A, int lda, const int *nnz_per_row,     \
     cusparseHybMat_t hybA, int ell_width, cusparseHybPartition_t partition) {                                         \
        return nvcc_shim_dense2hyb(handle, type, descr, nvcc_shim_by_columns(m, n, A, lda), hybA);                     \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##hyb2csr)                                                                        \
    (cusparseHandle_t handle, cusparseMatDescr_t descr, cusparseHybMat_t hybA, T * values, int *offsets,               \
     int *indices) {                                                                                                   \
        return nvcc_shim_hyb2csr(handle, type, descr, hybA, 0, values, offsets, indices);                              \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##hyb2csc)                                                                        \
    (cusparseHandle_t handle, cusparseMatDescr_t descr, cusparseHybMat_t hybA, T * values, int *indices,               \
     int *offsets) {                                                                                                   \
        return nvcc_shim_hyb2csr(handle, type, descr, hybA, 1, values, offsets, indices);                              \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##hyb2dense)                                                                      \
    (cusparseHandle_t handle, cusparseMatDescr_t descr, cusparseHybMat_t hybA, T * A, int lda) {                       \
        return nvcc_shim_hyb2dense(handle, type, hybA, A, lda);                                                        \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##hybmv)                                                                          \
    (cusparseHandle_t handle, cusparseOperation_t transA, const T *alpha, cusparseMatDescr_t descr,                    \
     cusparseHybMat_t hybA, const T *x, const T *beta, T *y) {                                                         \
        const nvcc_shim_sparse_csr A = nvcc_shim_sparse_kept(hybA, type);                                              \
        return nvcc_shim_hybmv(handle, type, descr, nvcc_shim_sparse_with_vectors(transA, alpha, A, x, beta, y));      \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##hybsv_analysis)                                                                 \
    (cusparseHandle_t handle, cusparseOperation_t transA, cusparseMatDescr_t descr, cusparseHybMat_t hybA,             \
     cusparseSolveAnalysisInfo_t info) {                                                                               \
        return nvcc_shim_csr_analysis(handle, type, transA, descr, nvcc_shim_sparse_kept(hybA, type), info);           \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##hybsv_solve)                                                                    \
    (cusparseHandle_t handle, cusparseOperation_t transA, const T *alpha, cusparseMatDescr_t descr,                    \
     cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info, const T *f, T *x) {                                      \
        return nvcc_shim_hybsv(handle, type, transA, alpha, descr, nvcc_shim_sparse_kept(hybA, type), info, f, x);     \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_HYBRID)
/* NOLINTEND(misc-unused-parameters) */
