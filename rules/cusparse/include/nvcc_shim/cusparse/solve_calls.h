/* The entry points of both generations of triangular solves, and their analysis objects. */
#pragma GCC system_header

/* `tag` is the old library's, so that a project's own typedef of the same may stand beside this one. */
#define NVCC_SHIM_SPARSE_OBJECT(tag, name, state, destroy)                                                             \
    typedef struct tag *tag##_t;                                                                                       \
    NVCC_SHIM_SPARSE_CALL(cusparseCreate##name)(tag##_t * made) {                                                      \
        if (!made)                                                                                                     \
            return CUSPARSE_STATUS_INVALID_VALUE;                                                                      \
        *made = (tag##_t)__builtin_calloc(1, sizeof(state));                                                           \
        return *made ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED;                                         \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparseDestroy##name)(tag##_t object) {                                                     \
        return destroy(object);                                                                                        \
    }

NVCC_SHIM_SPARSE_OBJECT(cusparseSolveAnalysisInfo, SolveAnalysisInfo, nvcc_shim_sparse_solver,
                        nvcc_shim_sparse_destroy_solver)

#define NVCC_SHIM_SPARSE_ANALYSIS(name, T, type)                                                                       \
    NVCC_SHIM_SPARSE_CALL(name)                                                                                        \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz, cusparseMatDescr_t descr, const T *values,   \
     const int *offsets, const int *indices, cusparseSolveAnalysisInfo_t info) {                                       \
        return nvcc_shim_csr_analysis(handle, type, transA, descr, nvcc_shim_csr(m, m, nnz, values, offsets, indices), \
                                      info);                                                                           \
    }
#define NVCC_SHIM_SPARSE_SOLVES(X, T, type)                                                                            \
    NVCC_SHIM_SPARSE_ANALYSIS(cusparse##X##csrsv_analysis, T, type)                                                    \
    NVCC_SHIM_SPARSE_ANALYSIS(cusparse##X##csrsm_analysis, T, type)                                                    \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrsv_solve)                                                                    \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, const T *alpha, cusparseMatDescr_t descr,             \
     const T *values, const int *offsets, const int *indices, cusparseSolveAnalysisInfo_t info, const T *f, T *x) {    \
        return nvcc_shim_csr_solve(handle, type, transA, alpha, descr,                                                 \
                                   nvcc_shim_csr(m, m, 0, values, offsets, indices), info, nvcc_shim_vector(m, f),     \
                                   nvcc_shim_vector(m, x));                                                            \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrsm_solve)                                                                    \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const T *alpha, cusparseMatDescr_t descr,      \
     const T *values, const int *offsets, const int *indices, cusparseSolveAnalysisInfo_t info, const T *B, int ldb,   \
     T *x, int ldx) {                                                                                                  \
        return nvcc_shim_csr_solve(handle, type, transA, alpha, descr,                                                 \
                                   nvcc_shim_csr(m, m, 0, values, offsets, indices), info,                             \
                                   nvcc_shim_by_columns(m, n, B, ldb), nvcc_shim_by_columns(m, n, x, ldx));            \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_SOLVES)

NVCC_SHIM_SPARSE_CALL(cusparseCsrsv_analysisEx)
(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz, cusparseMatDescr_t descr, const void *values,
 cudaDataType type, const int *offsets, const int *indices, cusparseSolveAnalysisInfo_t info,
 cudaDataType compute_type) {
    if (compute_type != type)
        return CUSPARSE_STATUS_NOT_SUPPORTED;
    return nvcc_shim_csr_analysis(handle, type, transA, descr, nvcc_shim_csr(m, m, nnz, values, offsets, indices),
                                  info);
}

NVCC_SHIM_SPARSE_CALL(cusparseCsrsv_solveEx)
(cusparseHandle_t handle, cusparseOperation_t transA, int m, const void *alpha, cudaDataType alpha_type,
 cusparseMatDescr_t descr, const void *values, cudaDataType type, const int *offsets, const int *indices,
 cusparseSolveAnalysisInfo_t info, const void *f, cudaDataType f_type, void *x, cudaDataType x_type,
 cudaDataType compute_type) {
    if (alpha_type != type || f_type != type || x_type != type || compute_type != type)
        return CUSPARSE_STATUS_NOT_SUPPORTED;
    return nvcc_shim_csr_solve(handle, type, transA, alpha, descr, nvcc_shim_csr(m, m, 0, values, offsets, indices),
                               info, nvcc_shim_vector(m, f), nvcc_shim_vector(m, x));
}

#if NVCC_SHIM_SPARSE_12
NVCC_SHIM_SPARSE_OBJECT(csrsv2Info, Csrsv2Info, nvcc_shim_sparse_solver, nvcc_shim_sparse_destroy_solver)
NVCC_SHIM_SPARSE_OBJECT(csrsm2Info, Csrsm2Info, nvcc_shim_sparse_solver, nvcc_shim_sparse_destroy_solver)

NVCC_SHIM_SPARSE_CALL(cusparseXcsrsv2_zeroPivot)(cusparseHandle_t handle, csrsv2Info_t info, int *position) {
    return nvcc_shim_csr_zero_pivot(handle, info, position);
}

NVCC_SHIM_SPARSE_CALL(cusparseXcsrsm2_zeroPivot)(cusparseHandle_t handle, csrsm2Info_t info, int *position) {
    return nvcc_shim_csr_zero_pivot(handle, info, position);
}

/* B is solved in place. Transposed, it is the same matrix by rows. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csrsm2(cusparseHandle_t handle, cudaDataType type,
                                                   cusparseOperation_t transA, cusparseOperation_t transB, int nrhs,
                                                   const void *alpha, cusparseMatDescr_t description,
                                                   nvcc_shim_sparse_csr A, void *B, int ldb, void *info) {
    const nvcc_shim_sparse_dense sides =
        transB ? nvcc_shim_by_rows(A.rows, nrhs, B, ldb) : nvcc_shim_by_columns(A.rows, nrhs, B, ldb);
    if (transB == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE && (type == CUDA_C_32F || type == CUDA_C_64F))
        return CUSPARSE_STATUS_NOT_SUPPORTED;
    return nvcc_shim_csr_solve(handle, type, transA, alpha, description, A, info, sides, sides);
}

/* NOLINTBEGIN(misc-unused-parameters): the old parameter lists */
#define NVCC_SHIM_SPARSE_CSRSV2_SIZE(name, T, Size)                                                                    \
    NVCC_SHIM_SPARSE_CALL(name)                                                                                        \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz, cusparseMatDescr_t descr, T *values,         \
     const int *offsets, const int *indices, csrsv2Info_t info, Size *bytes) {                                         \
        *bytes = NVCC_SHIM_SPARSE_UNUSED_BUFFER;                                                                       \
        return CUSPARSE_STATUS_SUCCESS;                                                                                \
    }
#define NVCC_SHIM_SPARSE_CSRSM2(name, T, Sides, last)                                                                  \
    NVCC_SHIM_SPARSE_CALL(name)                                                                                        \
    (cusparseHandle_t handle, int algo, cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,       \
     int nnz, const T *alpha, cusparseMatDescr_t descr, const T *values, const int *offsets, const int *indices,       \
     Sides *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, last)
#define NVCC_SHIM_SPARSE_SECOND_SOLVES(X, T, type)                                                                     \
    NVCC_SHIM_SPARSE_CSRSV2_SIZE(cusparse##X##csrsv2_bufferSize, T, int)                                               \
    NVCC_SHIM_SPARSE_CSRSV2_SIZE(cusparse##X##csrsv2_bufferSizeExt, T, size_t)                                         \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrsv2_analysis)                                                                \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz, cusparseMatDescr_t descr, const T *values,   \
     const int *offsets, const int *indices, csrsv2Info_t info, cusparseSolvePolicy_t policy, void *buffer) {          \
        return nvcc_shim_csr_analysis(handle, type, transA, descr, nvcc_shim_csr(m, m, nnz, values, offsets, indices), \
                                      info);                                                                           \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrsv2_solve)                                                                   \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz, const T *alpha, cusparseMatDescr_t descr,    \
     const T *values, const int *offsets, const int *indices, csrsv2Info_t info, const T *f, T *x,                     \
     cusparseSolvePolicy_t policy, void *buffer) {                                                                     \
        return nvcc_shim_csr_solve(handle, type, transA, alpha, descr,                                                 \
                                   nvcc_shim_csr(m, m, nnz, values, offsets, indices), info, nvcc_shim_vector(m, f),   \
                                   nvcc_shim_vector(m, x));                                                            \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CSRSM2(cusparse##X##csrsm2_bufferSizeExt, T, const T, size_t *bytes) {                            \
        *bytes = NVCC_SHIM_SPARSE_UNUSED_BUFFER;                                                                       \
        return CUSPARSE_STATUS_SUCCESS;                                                                                \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CSRSM2(cusparse##X##csrsm2_analysis, T, const T, void *buffer) {                                  \
        return nvcc_shim_csr_analysis(handle, type, transA, descr, nvcc_shim_csr(m, m, nnz, values, offsets, indices), \
                                      info);                                                                           \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CSRSM2(cusparse##X##csrsm2_solve, T, T, void *buffer) {                                           \
        return nvcc_shim_csrsm2(handle, type, transA, transB, nrhs, alpha, descr,                                      \
                                nvcc_shim_csr(m, m, nnz, values, offsets, indices), B, ldb, info);                     \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_SECOND_SOLVES)
#endif
/* NOLINTEND(misc-unused-parameters) */
