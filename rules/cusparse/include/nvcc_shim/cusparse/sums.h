/* csrgeam, on csrgeam2. Like the sparse products it takes two calls: one without values, which gives the result's
 * offsets and count, and one that fills in the rest. */
#pragma GCC system_header

typedef struct {
    cusparseMatDescr_t description;
    nvcc_shim_sparse_csr matrix;
    const void *scalar;
    cusparseOperation_t operation;
} nvcc_shim_sparse_operand;

NVCC_SHIM_HELPER nvcc_shim_sparse_operand nvcc_shim_scaled(const void *scalar, cusparseMatDescr_t description,
                                                           nvcc_shim_sparse_csr matrix) {
    const nvcc_shim_sparse_operand operand = {description, matrix, scalar, CUSPARSE_OPERATION_NON_TRANSPOSE};
    return operand;
}

/* Where the result goes. */
typedef struct {
    cusparseMatDescr_t description;
    nvcc_shim_sparse_csr matrix;
    int counting, *count;
} nvcc_shim_sparse_result;

NVCC_SHIM_HELPER nvcc_shim_sparse_result nvcc_shim_counted(cusparseMatDescr_t description, int m, int n, int *offsets,
                                                           int *count) {
    const nvcc_shim_sparse_result result = {description, nvcc_shim_csr(m, n, 0, 0, offsets, 0), 1, count};
    return result;
}

NVCC_SHIM_HELPER nvcc_shim_sparse_result nvcc_shim_filled(cusparseMatDescr_t description, int m, int n, void *values,
                                                          const int *offsets, int *indices) {
    const nvcc_shim_sparse_result result = {description, nvcc_shim_csr(m, n, 0, values, offsets, indices), 0, 0};
    return result;
}

/* The operand as a general matrix in the result's base. For counting, it gets values of 1. */
NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_prepare(nvcc_shim_sparse *call, nvcc_shim_sparse_operand operand,
                                                               const nvcc_shim_sparse_result *result) {
    const cusparseOperation_t operation = nvcc_shim_sparse_operation(call, operand.operation);
    nvcc_shim_sparse_csr matrix = operand.matrix;
    nvcc_shim_sparse_accept_whole(call, &matrix, operand.description);
    if (!matrix.nnz) {
        matrix = nvcc_shim_sparse_empty(call, matrix.rows, matrix.columns, result->matrix.base);
    } else if (result->counting) {
        matrix.values = nvcc_shim_sparse_ints(call, matrix.nnz);
        nvcc_shim_sparse_fill(call, matrix.values, 0x3f800000, matrix.nnz);
    }
    nvcc_shim_sparse_rebase(call, &matrix, result->matrix.base);
    if (operation == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
        matrix = nvcc_shim_sparse_band(call, matrix, -matrix.rows, matrix.columns, 1);
    return operation ? nvcc_shim_sparse_transposed(call, matrix) : matrix;
}

/* Hands over `made`: its offsets and count, or its indices and values. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_deliver(nvcc_shim_sparse *call, const nvcc_shim_sparse_result *result,
                                               nvcc_shim_sparse_csr made) {
    nvcc_shim_sparse_csr to = result->matrix;
    NVCC_SHIM_SPARSE_NEED(call, result->counting ? to.offsets || !to.rows : !made.nnz || (to.indices && to.values),
                          INVALID_VALUE);
    if (!result->counting)
        to.offsets = 0;
    nvcc_shim_sparse_assign(call, &to, made);
    if (result->count)
        nvcc_shim_sparse_copy_int(call, result->count, &made.nnz);
}

/* alpha * A + beta * B, until the call ends. Without scalars, only its offsets and count. */
NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_add(nvcc_shim_sparse *call, const void *alpha,
                                                           nvcc_shim_sparse_csr A, const void *beta,
                                                           nvcc_shim_sparse_csr B) {
    nvcc_shim_sparse_csr C = A;
    cusparseMatDescr_t general;
    size_t bytes = 0;
    void *buffer;
    if (!A.nnz && !B.nnz)
        return A;
    general = nvcc_shim_sparse_general(call, A.base);
    C.offsets = nvcc_shim_sparse_ints(call, A.rows + 1ull);
#define NVCC_SHIM_SPARSE_TERM(M) general, M.nnz, NVCC_SHIM_SPARSE_DATA(M.values), M.offsets, M.indices
#define NVCC_SHIM_SPARSE_SUM(alpha, beta)                                                                              \
    call->handle, A.rows, A.columns, NVCC_SHIM_SPARSE_DATA(alpha), NVCC_SHIM_SPARSE_TERM(A),                           \
        NVCC_SHIM_SPARSE_DATA(beta), NVCC_SHIM_SPARSE_TERM(B), general, NVCC_SHIM_SPARSE_DATA(C.values), C.offsets,    \
        C.indices
    nvcc_shim_sparse_host_one(call);
    nvcc_shim_sparse_use_host_scalars(call, 1);
    NVCC_SHIM_SPARSE_TYPED(call, csrgeam2_bufferSizeExt, (NVCC_SHIM_SPARSE_SUM(&call->unity, &call->unity), &bytes));
    buffer = nvcc_shim_sparse_scratch(call, bytes);
    NVCC_SHIM_SPARSE_TRY(call, cusparseXcsrgeam2Nnz(call->handle, A.rows, A.columns, general, A.nnz, A.offsets,
                                                    A.indices, general, B.nnz, B.offsets, B.indices, general, C.offsets,
                                                    &C.nnz, buffer));
    nvcc_shim_sparse_use_host_scalars(call, 0);
    if (!alpha)
        return C;
    C.indices = nvcc_shim_sparse_ints(call, C.nnz);
    C.values = nvcc_shim_sparse_scratch(call, C.nnz * nvcc_shim_sparse_value_bytes(call));
    NVCC_SHIM_SPARSE_TYPED(call, csrgeam2, (NVCC_SHIM_SPARSE_SUM(alpha, beta), buffer));
    return C;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csrgeam(cusparseHandle_t handle, cudaDataType type,
                                                    nvcc_shim_sparse_operand A, nvcc_shim_sparse_operand B,
                                                    nvcc_shim_sparse_result C) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &C.matrix, C.description);
    NVCC_SHIM_SPARSE_NEED(&call, C.counting || (A.scalar && B.scalar), INVALID_VALUE);
    A.matrix = nvcc_shim_sparse_prepare(&call, A, &C);
    B.matrix = nvcc_shim_sparse_prepare(&call, B, &C);
    nvcc_shim_sparse_deliver(&call, &C, nvcc_shim_sparse_add(&call, A.scalar, A.matrix, B.scalar, B.matrix));
    return nvcc_shim_sparse_end(&call);
}

/* A matrix's parameters in these calls, without and with its values. */
#define NVCC_SHIM_SPARSE_PATTERN(M)                                                                                    \
    cusparseMatDescr_t descr##M, int nnz##M, const int *offsets##M, const int *indices##M
#define NVCC_SHIM_SPARSE_VALUED(M, T)                                                                                  \
    cusparseMatDescr_t descr##M, int nnz##M, const T *values##M, const int *offsets##M, const int *indices##M
#define NVCC_SHIM_SPARSE_GIVEN(M, rows, columns, values)                                                               \
    descr##M, nvcc_shim_csr(rows, columns, nnz##M, values, offsets##M, indices##M)

NVCC_SHIM_SPARSE_CALL(cusparseXcsrgeamNnz)
(cusparseHandle_t handle, int m, int n, NVCC_SHIM_SPARSE_PATTERN(A), NVCC_SHIM_SPARSE_PATTERN(B),
 cusparseMatDescr_t descrC, int *offsetsC, int *count) {
    return nvcc_shim_csrgeam(handle, CUDA_R_32F, nvcc_shim_scaled(0, NVCC_SHIM_SPARSE_GIVEN(A, m, n, 0)),
                             nvcc_shim_scaled(0, NVCC_SHIM_SPARSE_GIVEN(B, m, n, 0)),
                             nvcc_shim_counted(descrC, m, n, offsetsC, count));
}

#define NVCC_SHIM_SPARSE_SUMS(X, T, type)                                                                              \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrgeam)                                                                        \
    (cusparseHandle_t handle, int m, int n, const T *alpha, NVCC_SHIM_SPARSE_VALUED(A, T), const T *beta,              \
     NVCC_SHIM_SPARSE_VALUED(B, T), cusparseMatDescr_t descrC, T *valuesC, int *offsetsC, int *indicesC) {             \
        const nvcc_shim_sparse_result result = nvcc_shim_filled(descrC, m, n, valuesC, offsetsC, indicesC);            \
        return nvcc_shim_csrgeam(handle, type, nvcc_shim_scaled(alpha, NVCC_SHIM_SPARSE_GIVEN(A, m, n, valuesA)),      \
                                 nvcc_shim_scaled(beta, NVCC_SHIM_SPARSE_GIVEN(B, m, n, valuesB)), result);            \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_SUMS)
