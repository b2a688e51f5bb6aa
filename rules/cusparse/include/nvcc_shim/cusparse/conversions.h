/* csr2csc, and the conversions between dense matrices and CSR or CSC. */
#pragma GCC system_header

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csr2csc(cusparseHandle_t handle, cudaDataType type,
                                                    nvcc_shim_sparse_csr from, nvcc_shim_sparse_csr to,
                                                    cusparseAction_t action, cusparseIndexBase_t base) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    NVCC_SHIM_SPARSE_NEED(&call, from.rows >= 0 && from.columns >= 0 && from.nnz >= 0 && (unsigned)base <= 1,
                          INVALID_VALUE);
    from.base = base;
    if (from.nnz || to.offsets)
        nvcc_shim_sparse_transpose_into(&call, &to, &from, action);
    return nvcc_shim_sparse_end(&call);
}

/* The transpose of `from`, until the call ends. DenseToSparse leaves the indices of a row in any order, and transposing
 * it back sorts them, as the old calls did. */
NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_compress_turned(nvcc_shim_sparse *call,
                                                                       nvcc_shim_sparse_dense from,
                                                                       cusparseIndexBase_t base) {
    const cusparseDenseToSparseAlg_t algorithm = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
    const nvcc_shim_sparse_dense turned = {from.columns, from.rows, from.values, from.stride,
                                           from.order == CUSPARSE_ORDER_COL ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL};
    nvcc_shim_sparse_csr made = nvcc_shim_csr(turned.rows, turned.columns, 0, 0, 0, 0);
    cusparseDnMatDescr_t dense;
    cusparseSpMatDescr_t sparse;
    int64_t rows, columns, nnz = 0;
    size_t bytes = 0;
    void *buffer;
    made.base = base;
    if (!made.rows || !made.columns)
        return made;
    made.offsets = nvcc_shim_sparse_ints(call, made.rows + 1ull);
    dense = nvcc_shim_sparse_describe_dense(call, turned);
    sparse = nvcc_shim_sparse_describe(call, made);
    NVCC_SHIM_SPARSE_TRY(call, cusparseDenseToSparse_bufferSize(call->handle, dense, sparse, algorithm, &bytes));
    buffer = nvcc_shim_sparse_scratch(call, bytes);
    NVCC_SHIM_SPARSE_TRY(call, cusparseDenseToSparse_analysis(call->handle, dense, sparse, algorithm, buffer));
    NVCC_SHIM_SPARSE_TRY(call, cusparseSpMatGetSize(sparse, &rows, &columns, &nnz));
    if (!nnz)
        return made;
    made.nnz = (int)nnz;
    made.indices = nvcc_shim_sparse_ints(call, nnz);
    made.values = nvcc_shim_sparse_scratch(call, nnz * nvcc_shim_sparse_value_bytes(call));
    NVCC_SHIM_SPARSE_TRY(call, cusparseCsrSetPointers(sparse, made.offsets, made.indices, made.values));
    NVCC_SHIM_SPARSE_TRY(call, cusparseDenseToSparse_convert(call->handle, dense, sparse, algorithm, buffer));
    return made;
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_expand(nvcc_shim_sparse *call, nvcc_shim_sparse_dense to,
                                              nvcc_shim_sparse_csr from) {
    const cusparseSparseToDenseAlg_t algorithm = CUSPARSE_SPARSETODENSE_ALG_DEFAULT;
    const size_t value_bytes = nvcc_shim_sparse_value_bytes(call);
    const int by_columns = to.order == CUSPARSE_ORDER_COL;
    cusparseDnMatDescr_t dense;
    cusparseSpMatDescr_t sparse;
    size_t bytes = 0;
    void *buffer;
    if (!to.rows || !to.columns)
        return;
    dense = nvcc_shim_sparse_describe_dense(call, to);
    if (!from.nnz) {
        NVCC_SHIM_SPARSE_DRIVER(call, fill_rows,
                                (to.values, to.stride * value_bytes, 0,
                                 (by_columns ? to.rows : to.columns) * value_bytes / 4,
                                 by_columns ? to.columns : to.rows, call->stream));
        return;
    }
    sparse = nvcc_shim_sparse_describe(call, from);
    NVCC_SHIM_SPARSE_TRY(call, cusparseSparseToDense_bufferSize(call->handle, sparse, dense, algorithm, &bytes));
    buffer = nvcc_shim_sparse_scratch(call, bytes);
    NVCC_SHIM_SPARSE_TRY(call, cusparseSparseToDense(call->handle, sparse, dense, algorithm, buffer));
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_dense2csr(cusparseHandle_t handle, cudaDataType type,
                                                      cusparseMatDescr_t description, nvcc_shim_sparse_dense from,
                                                      void *values, int *offsets, int *indices) {
    nvcc_shim_sparse_csr to = nvcc_shim_csr(from.rows, from.columns, 0, values, offsets, indices), turned;
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &to, description);
    turned = nvcc_shim_sparse_compress_turned(&call, from, to.base);
    if (turned.nnz || offsets)
        nvcc_shim_sparse_transpose_into(&call, &to, &turned, CUSPARSE_ACTION_NUMERIC);
    return nvcc_shim_sparse_end(&call);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csr2dense(cusparseHandle_t handle, cudaDataType type,
                                                      cusparseMatDescr_t description, const void *values,
                                                      const int *offsets, const int *indices,
                                                      nvcc_shim_sparse_dense to) {
    nvcc_shim_sparse_csr from = nvcc_shim_csr(to.rows, to.columns, 0, values, offsets, indices);
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &from, description);
    if (from.rows && from.columns)
        nvcc_shim_sparse_measure(&call, &from);
    nvcc_shim_sparse_expand(&call, to, from);
    return nvcc_shim_sparse_end(&call);
}

/* NOLINTBEGIN(misc-unused-parameters): the old parameter lists */
/* In CSC's old parameter lists the indices come before the offsets. */
#define NVCC_SHIM_SPARSE_TRANSPOSES(X, T, type)                                                                        \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csr2csc)                                                                        \
    (cusparseHandle_t handle, int m, int n, int nnz, const T *values, const int *offsets, const int *indices,          \
     T *csc_values, int *csc_indices, int *csc_offsets, cusparseAction_t action, cusparseIndexBase_t base) {           \
        return nvcc_shim_csr2csc(handle, type, nvcc_shim_csr(m, n, nnz, values, offsets, indices),                     \
                                 nvcc_shim_csr(n, m, nnz, csc_values, csc_offsets, csc_indices), action, base);        \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_TRANSPOSES)

NVCC_SHIM_SPARSE_CALL(cusparseCsr2cscEx)
(cusparseHandle_t handle, int m, int n, int nnz, const void *values, cudaDataType type, const int *offsets,
 const int *indices, void *csc_values, cudaDataType csc_type, int *csc_indices, int *csc_offsets,
 cusparseAction_t action, cusparseIndexBase_t base, cudaDataType compute_type) {
    if (csc_type != type)
        return CUSPARSE_STATUS_NOT_SUPPORTED;
    return nvcc_shim_csr2csc(handle, type, nvcc_shim_csr(m, n, nnz, values, offsets, indices),
                             nvcc_shim_csr(n, m, nnz, csc_values, csc_offsets, csc_indices), action, base);
}

#if NVCC_SHIM_SPARSE_12
#define NVCC_SHIM_SPARSE_DENSE_CONVERSIONS(X, T, type)                                                                 \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##dense2csr)                                                                      \
    (cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const T *A, int lda, const int *nnz_per_row,     \
     T *values, int *offsets, int *indices) {                                                                          \
        return nvcc_shim_dense2csr(handle, type, descr, nvcc_shim_by_columns(m, n, A, lda), values, offsets, indices); \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##dense2csc)                                                                      \
    (cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const T *A, int lda, const int *nnz_per_column,  \
     T *values, int *indices, int *offsets) {                                                                          \
        return nvcc_shim_dense2csr(handle, type, descr, nvcc_shim_by_rows(n, m, A, lda), values, offsets, indices);    \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csr2dense)                                                                      \
    (cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const T *values, const int *offsets,             \
     const int *indices, T *A, int lda) {                                                                              \
        return nvcc_shim_csr2dense(handle, type, descr, values, offsets, indices, nvcc_shim_by_columns(m, n, A, lda)); \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csc2dense)                                                                      \
    (cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const T *values, const int *indices,             \
     const int *offsets, T *A, int lda) {                                                                              \
        return nvcc_shim_csr2dense(handle, type, descr, values, offsets, indices, nvcc_shim_by_rows(n, m, A, lda));    \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_DENSE_CONVERSIONS)
#endif
/* NOLINTEND(misc-unused-parameters) */
