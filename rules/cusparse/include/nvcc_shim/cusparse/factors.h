/* The incomplete factorisations csrilu0 and csric0, on csrilu02 and csric02. Neither old call reported a zero pivot. */
#pragma GCC system_header

/* Defines nvcc_shim_sparse_csrilu02 or nvcc_shim_sparse_csric02, which factors the matrix in place. */
#define NVCC_SHIM_SPARSE_FACTORISATION(name, Name)                                                                     \
    NVCC_SHIM_HELPER void nvcc_shim_sparse_##name(nvcc_shim_sparse *call, nvcc_shim_sparse_csr A) {                    \
        cusparseMatDescr_t general = nvcc_shim_sparse_general(call, A.base);                                           \
        name##Info_t info = 0;                                                                                         \
        int bytes = 0;                                                                                                 \
        void *buffer;                                                                                                  \
        NVCC_SHIM_SPARSE_TRY(call, cusparseCreate##Name##Info(&info));                                                 \
        NVCC_SHIM_SPARSE_TYPED(call, name##_bufferSize, (NVCC_SHIM_SPARSE_FACTORED, &bytes));                          \
        buffer = nvcc_shim_sparse_scratch(call, bytes);                                                                \
        NVCC_SHIM_SPARSE_TYPED(call, name##_analysis,                                                                  \
                               (NVCC_SHIM_SPARSE_FACTORED, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer));                  \
        NVCC_SHIM_SPARSE_TYPED(call, name, (NVCC_SHIM_SPARSE_FACTORED, CUSPARSE_SOLVE_POLICY_USE_LEVEL, buffer));      \
        NVCC_SHIM_SPARSE_DRIVER(call, wait_for, (call->stream));                                                       \
        if (info)                                                                                                      \
            cusparseDestroy##Name##Info(info);                                                                         \
    }
#define NVCC_SHIM_SPARSE_FACTORED                                                                                      \
    call->handle, A.rows, A.nnz, general, NVCC_SHIM_SPARSE_DATA(A.values), A.offsets, A.indices, info
NVCC_SHIM_SPARSE_FACTORISATION(csrilu02, Csrilu02)
NVCC_SHIM_SPARSE_FACTORISATION(csric02, Csric02)

/* Says whether there is anything to factor. */
NVCC_SHIM_HELPER int nvcc_shim_sparse_accept_factored(nvcc_shim_sparse *call, nvcc_shim_sparse_csr *matrix,
                                                      cusparseMatDescr_t description, const void *info) {
    nvcc_shim_sparse_accept(call, matrix, description);
    NVCC_SHIM_SPARSE_NEED(call, info && ((const nvcc_shim_sparse_solver *)info)->analysed, INVALID_VALUE);
    if (matrix->rows)
        nvcc_shim_sparse_measure(call, matrix);
    return !call->status && matrix->nnz;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csrilu0(cusparseHandle_t handle, cudaDataType type,
                                                    cusparseOperation_t operation, cusparseMatDescr_t description,
                                                    nvcc_shim_sparse_csr matrix, const void *info) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &matrix, description);
    NVCC_SHIM_SPARSE_NEED(&call, !operation, NOT_SUPPORTED);
    if (nvcc_shim_sparse_accept_factored(&call, &matrix, description, info))
        nvcc_shim_sparse_csrilu02(&call, matrix);
    return nvcc_shim_sparse_end(&call);
}

/* csric0 took either triangle, and csric02 takes the lower. The factor of an upper one is that of its transpose,
 * transposed. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csric0(cusparseHandle_t handle, cudaDataType type,
                                                   cusparseOperation_t operation, cusparseMatDescr_t description,
                                                   nvcc_shim_sparse_csr matrix, const void *info) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    NVCC_SHIM_SPARSE_NEED(&call, !operation || !nvcc_shim_sparse_is_complex(&call), NOT_SUPPORTED);
    if (!nvcc_shim_sparse_accept_factored(&call, &matrix, description, info))
        return nvcc_shim_sparse_end(&call);
    if (cusparseGetMatFillMode(description) == CUSPARSE_FILL_MODE_LOWER) {
        nvcc_shim_sparse_csric02(&call, matrix);
    } else {
        const nvcc_shim_sparse_csr lower = nvcc_shim_sparse_transposed(&call, matrix);
        nvcc_shim_sparse_csric02(&call, lower);
        matrix.offsets = matrix.indices = 0;
        nvcc_shim_sparse_assign(&call, &matrix, nvcc_shim_sparse_transposed(&call, lower));
    }
    return nvcc_shim_sparse_end(&call);
}

#define NVCC_SHIM_SPARSE_FACTOR(X, name, T, type)                                                                      \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##name)                                                                           \
    (cusparseHandle_t handle, cusparseOperation_t trans, int m, cusparseMatDescr_t descr, T *values,                   \
     const int *offsets, const int *indices, cusparseSolveAnalysisInfo_t info) {                                       \
        return nvcc_shim_##name(handle, type, trans, descr, nvcc_shim_csr(m, m, 0, values, offsets, indices), info);   \
    }
#define NVCC_SHIM_SPARSE_FACTORS(X, T, type)                                                                           \
    NVCC_SHIM_SPARSE_FACTOR(X, csrilu0, T, type) NVCC_SHIM_SPARSE_FACTOR(X, csric0, T, type)
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_FACTORS)

NVCC_SHIM_SPARSE_CALL(cusparseCsrilu0Ex)
(cusparseHandle_t handle, cusparseOperation_t trans, int m, cusparseMatDescr_t descr, void *values, cudaDataType type,
 const int *offsets, const int *indices, cusparseSolveAnalysisInfo_t info, cudaDataType compute_type) {
    if (compute_type != type)
        return CUSPARSE_STATUS_NOT_SUPPORTED;
    return nvcc_shim_csrilu0(handle, type, trans, descr, nvcc_shim_csr(m, m, 0, values, offsets, indices), info);
}
