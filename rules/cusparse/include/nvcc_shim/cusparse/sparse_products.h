/* csrgemm and csrgemm2. SpGEMM cannot transpose, add a matrix or count without values, so those are steps around it. */
#pragma GCC system_header

#define NVCC_SHIM_SPARSE_GEMM                                                                                          \
    work.handle, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE, &work.unity, left, right, &zero,  \
        product, work.type, algorithm, steps

/* Makes C for `call`. The work is a call of its own, so that its buffers are free for another try. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_sparse_try_product(nvcc_shim_sparse *call, const nvcc_shim_sparse_csr *A,
                                                               const nvcc_shim_sparse_csr *B, nvcc_shim_sparse_csr *C,
                                                               cusparseSpGEMMAlg_t algorithm) {
    const cuDoubleComplex zero = {0, 0};
    nvcc_shim_sparse work;
    cusparseSpMatDescr_t left, right, product;
    cusparseSpGEMMDescr_t steps = 0;
    int64_t rows, columns, nnz = 0;
    size_t bytes = 0, compute_bytes = 0;
    void *buffer;
    nvcc_shim_sparse_begin(&work, call->handle, call->type);
    nvcc_shim_sparse_host_one(&work);
    left = nvcc_shim_sparse_describe(&work, *A);
    right = nvcc_shim_sparse_describe(&work, *B);
    product = nvcc_shim_sparse_describe(&work, *C);
    NVCC_SHIM_SPARSE_TRY(&work, cusparseSpGEMM_createDescr(&steps));
    NVCC_SHIM_SPARSE_TRY(&work, cusparseSpGEMM_workEstimation(NVCC_SHIM_SPARSE_GEMM, &bytes, 0));
    buffer = nvcc_shim_sparse_scratch(&work, bytes);
    NVCC_SHIM_SPARSE_TRY(&work, cusparseSpGEMM_workEstimation(NVCC_SHIM_SPARSE_GEMM, &bytes, buffer));
    if (algorithm == CUSPARSE_SPGEMM_DEFAULT)
        NVCC_SHIM_SPARSE_TRY(&work, cusparseSpGEMM_compute(NVCC_SHIM_SPARSE_GEMM, &compute_bytes, 0));
#if NVCC_SHIM_SPARSE_12
    if (algorithm == CUSPARSE_SPGEMM_ALG3) {
        const float share = 0.05f;
        NVCC_SHIM_SPARSE_TRY(&work, cusparseSpGEMM_estimateMemory(NVCC_SHIM_SPARSE_GEMM, share, &bytes, 0, 0));
        buffer = nvcc_shim_sparse_scratch(&work, bytes);
        NVCC_SHIM_SPARSE_TRY(
            &work, cusparseSpGEMM_estimateMemory(NVCC_SHIM_SPARSE_GEMM, share, &bytes, buffer, &compute_bytes));
    }
#endif
    buffer = nvcc_shim_sparse_scratch(&work, compute_bytes);
    NVCC_SHIM_SPARSE_TRY(&work, cusparseSpGEMM_compute(NVCC_SHIM_SPARSE_GEMM, &compute_bytes, buffer));
    NVCC_SHIM_SPARSE_TRY(&work, cusparseSpMatGetSize(product, &rows, &columns, &nnz));
    if (!work.status && nnz) {
        C->nnz = (int)nnz;
        C->indices = nvcc_shim_sparse_ints(call, nnz);
        C->values = nvcc_shim_sparse_scratch(call, nnz * nvcc_shim_sparse_value_bytes(call));
        work.status = call->status;
        NVCC_SHIM_SPARSE_TRY(&work, cusparseCsrSetPointers(product, C->offsets, C->indices, C->values));
        NVCC_SHIM_SPARSE_TRY(&work, cusparseSpGEMM_copy(NVCC_SHIM_SPARSE_GEMM));
    }
    if (steps)
        cusparseSpGEMM_destroyDescr(steps);
    return nvcc_shim_sparse_end(&work);
}

/* A * B, until the call ends. */
NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_product_of(nvcc_shim_sparse *call, nvcc_shim_sparse_operand A,
                                                                  nvcc_shim_sparse_operand B,
                                                                  const nvcc_shim_sparse_result *result) {
    const nvcc_shim_sparse_csr left = nvcc_shim_sparse_prepare(call, A, result);
    const nvcc_shim_sparse_csr right = nvcc_shim_sparse_prepare(call, B, result);
    nvcc_shim_sparse_csr C = nvcc_shim_sparse_empty(call, left.rows, right.columns, result->matrix.base);
    cusparseStatus_t status;
    if (call->status || !left.nnz || !right.nnz)
        return C;
    nvcc_shim_sparse_use_host_scalars(call, 1);
    status = nvcc_shim_sparse_try_product(call, &left, &right, &C, CUSPARSE_SPGEMM_DEFAULT);
#if NVCC_SHIM_SPARSE_12
    /* The default keeps every term of every sum at once, which the old calls did not. */
    if (!call->status && (status == CUSPARSE_STATUS_INSUFFICIENT_RESOURCES || status == CUSPARSE_STATUS_ALLOC_FAILED))
        status = nvcc_shim_sparse_try_product(call, &left, &right, &C, CUSPARSE_SPGEMM_ALG3);
#endif
    nvcc_shim_sparse_use_host_scalars(call, 0);
    NVCC_SHIM_SPARSE_TRY(call, status);
    if (!C.nnz)
        nvcc_shim_sparse_fill(call, C.offsets, C.base, C.rows + 1ull);
    return C;
}

/* `matrix` has the sizes that it gets by the operation. */
NVCC_SHIM_HELPER nvcc_shim_sparse_operand nvcc_shim_turned(cusparseOperation_t operation,
                                                           cusparseMatDescr_t description,
                                                           nvcc_shim_sparse_csr matrix) {
    nvcc_shim_sparse_operand operand = {description, matrix, 0, operation};
    if (operation) {
        operand.matrix.rows = matrix.columns;
        operand.matrix.columns = matrix.rows;
    }
    return operand;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csrgemm(cusparseHandle_t handle, cudaDataType type,
                                                    nvcc_shim_sparse_operand A, nvcc_shim_sparse_operand B,
                                                    nvcc_shim_sparse_result C) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &C.matrix, C.description);
    nvcc_shim_sparse_deliver(&call, &C, nvcc_shim_sparse_product_of(&call, A, B, &C));
    return nvcc_shim_sparse_end(&call);
}

NVCC_SHIM_SPARSE_CALL(cusparseXcsrgemmNnz)
(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB, int m, int n, int k,
 NVCC_SHIM_SPARSE_PATTERN(A), NVCC_SHIM_SPARSE_PATTERN(B), cusparseMatDescr_t descrC, int *offsetsC, int *count) {
    return nvcc_shim_csrgemm(handle, CUDA_R_32F, nvcc_shim_turned(transA, NVCC_SHIM_SPARSE_GIVEN(A, m, k, 0)),
                             nvcc_shim_turned(transB, NVCC_SHIM_SPARSE_GIVEN(B, k, n, 0)),
                             nvcc_shim_counted(descrC, m, n, offsetsC, count));
}

#define NVCC_SHIM_SPARSE_CSRGEMM(X, T, type)                                                                           \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrgemm)                                                                        \
    (cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB, int m, int n, int k,             \
     NVCC_SHIM_SPARSE_VALUED(A, T), NVCC_SHIM_SPARSE_VALUED(B, T), cusparseMatDescr_t descrC, T *valuesC,              \
     const int *offsetsC, int *indicesC) {                                                                             \
        const nvcc_shim_sparse_result result = nvcc_shim_filled(descrC, m, n, valuesC, offsetsC, indicesC);            \
        return nvcc_shim_csrgemm(handle, type, nvcc_shim_turned(transA, NVCC_SHIM_SPARSE_GIVEN(A, m, k, valuesA)),     \
                                 nvcc_shim_turned(transB, NVCC_SHIM_SPARSE_GIVEN(B, k, n, valuesB)), result);          \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_CSRGEMM)

#if NVCC_SHIM_SPARSE_12
/* In alpha * A * B + beta * D, a null scalar leaves its term out. The counting call has no scalars, and learns of that
 * from the call that asks for the buffer's size. */
typedef struct {
    int without_product, without_addend;
} nvcc_shim_sparse_terms;

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_sparse_destroy_terms(void *terms) {
    __builtin_free(terms);
    return CUSPARSE_STATUS_SUCCESS;
}

NVCC_SHIM_SPARSE_OBJECT(csrgemm2Info, Csrgemm2Info, nvcc_shim_sparse_terms, nvcc_shim_sparse_destroy_terms)

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csrgemm2_size(const void *alpha, const void *beta, csrgemm2Info_t info,
                                                          size_t *bytes) {
    nvcc_shim_sparse_terms *terms = (nvcc_shim_sparse_terms *)info;
    if (!terms || !bytes || (!alpha && !beta))
        return CUSPARSE_STATUS_INVALID_VALUE;
    terms->without_product = !alpha;
    terms->without_addend = !beta;
    *bytes = NVCC_SHIM_SPARSE_UNUSED_BUFFER;
    return CUSPARSE_STATUS_SUCCESS;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csrgemm2(cusparseHandle_t handle, cudaDataType type,
                                                     nvcc_shim_sparse_operand A, nvcc_shim_sparse_operand B,
                                                     nvcc_shim_sparse_operand D, nvcc_shim_sparse_result C,
                                                     csrgemm2Info_t info) {
    const nvcc_shim_sparse_terms *terms = (const nvcc_shim_sparse_terms *)info;
    nvcc_shim_sparse_csr product, addend;
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_accept_whole(&call, &C.matrix, C.description);
    NVCC_SHIM_SPARSE_NEED(&call, terms, INVALID_VALUE);
    NVCC_SHIM_SPARSE_NEED(&call,
                          C.counting || ((A.scalar || terms->without_product) && (D.scalar || terms->without_addend)),
                          INVALID_VALUE);
    if (call.status)
        return nvcc_shim_sparse_end(&call);
    product = addend = nvcc_shim_sparse_empty(&call, C.matrix.rows, C.matrix.columns, C.matrix.base);
    if (!terms->without_product)
        product = nvcc_shim_sparse_product_of(&call, A, B, &C);
    if (!terms->without_addend && D.matrix.nnz)
        addend = nvcc_shim_sparse_prepare(&call, D, &C);
    nvcc_shim_sparse_deliver(
        &call, &C,
        nvcc_shim_sparse_add(&call, A.scalar ? A.scalar : D.scalar, product, D.scalar ? D.scalar : A.scalar, addend));
    return nvcc_shim_sparse_end(&call);
}

/* NOLINTBEGIN(misc-unused-parameters): the old parameter lists */
NVCC_SHIM_SPARSE_CALL(cusparseXcsrgemm2Nnz)
(cusparseHandle_t handle, int m, int n, int k, NVCC_SHIM_SPARSE_PATTERN(A), NVCC_SHIM_SPARSE_PATTERN(B),
 NVCC_SHIM_SPARSE_PATTERN(D), cusparseMatDescr_t descrC, int *offsetsC, int *count, csrgemm2Info_t info, void *buffer) {
    return nvcc_shim_csrgemm2(handle, CUDA_R_32F, nvcc_shim_scaled(0, NVCC_SHIM_SPARSE_GIVEN(A, m, k, 0)),
                              nvcc_shim_scaled(0, NVCC_SHIM_SPARSE_GIVEN(B, k, n, 0)),
                              nvcc_shim_scaled(0, NVCC_SHIM_SPARSE_GIVEN(D, m, n, 0)),
                              nvcc_shim_counted(descrC, m, n, offsetsC, count), info);
}

#define NVCC_SHIM_SPARSE_CSRGEMM2(X, T, type)                                                                          \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrgemm2_bufferSizeExt)                                                         \
    (cusparseHandle_t handle, int m, int n, int k, const T *alpha, NVCC_SHIM_SPARSE_PATTERN(A),                        \
     NVCC_SHIM_SPARSE_PATTERN(B), const T *beta, NVCC_SHIM_SPARSE_PATTERN(D), csrgemm2Info_t info, size_t *bytes) {    \
        return nvcc_shim_csrgemm2_size(alpha, beta, info, bytes);                                                      \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrgemm2)                                                                       \
    (cusparseHandle_t handle, int m, int n, int k, const T *alpha, NVCC_SHIM_SPARSE_VALUED(A, T),                      \
     NVCC_SHIM_SPARSE_VALUED(B, T), const T *beta, NVCC_SHIM_SPARSE_VALUED(D, T), cusparseMatDescr_t descrC,           \
     T *valuesC, const int *offsetsC, int *indicesC, csrgemm2Info_t info, void *buffer) {                              \
        const nvcc_shim_sparse_result result = nvcc_shim_filled(descrC, m, n, valuesC, offsetsC, indicesC);            \
        return nvcc_shim_csrgemm2(handle, type, nvcc_shim_scaled(alpha, NVCC_SHIM_SPARSE_GIVEN(A, m, k, valuesA)),     \
                                  nvcc_shim_scaled(0, NVCC_SHIM_SPARSE_GIVEN(B, k, n, valuesB)),                       \
                                  nvcc_shim_scaled(beta, NVCC_SHIM_SPARSE_GIVEN(D, m, n, valuesD)), result, info);     \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_CSRGEMM2)
#endif
/* NOLINTEND(misc-unused-parameters) */
