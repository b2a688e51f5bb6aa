/* A sparse matrix times a dense vector or matrix: csrmv, csrmm and gemmi. */
#pragma GCC system_header

/* out = alpha * operation(sparse) * in_operation(in) + beta * out */
typedef struct {
    cusparseOperation_t operation, in_operation;
    const void *alpha, *beta;
    nvcc_shim_sparse_csr sparse;
    nvcc_shim_sparse_dense in, out;
} nvcc_shim_sparse_product;

NVCC_SHIM_HELPER void nvcc_shim_sparse_times_vector(nvcc_shim_sparse *call, const nvcc_shim_sparse_product *product) {
    cusparseSpMatDescr_t A = nvcc_shim_sparse_describe(call, product->sparse);
    cusparseDnVecDescr_t x = nvcc_shim_sparse_describe_vector(call, product->in.rows, product->in.values);
    void *out = nvcc_shim_sparse_aligned(call, product->out.values, product->out.rows);
    cusparseDnVecDescr_t y = nvcc_shim_sparse_describe_vector(call, product->out.rows, out);
    size_t bytes = 0;
    void *buffer;
    NVCC_SHIM_SPARSE_TRY(call,
                         cusparseSpMV_bufferSize(call->handle, product->operation, product->alpha, A, x, product->beta,
                                                 y, call->compute_type, CUSPARSE_SPMV_ALG_DEFAULT, &bytes));
    buffer = nvcc_shim_sparse_scratch(call, bytes);
    NVCC_SHIM_SPARSE_TRY(call, cusparseSpMV(call->handle, product->operation, product->alpha, A, x, product->beta, y,
                                            call->compute_type, CUSPARSE_SPMV_ALG_DEFAULT, buffer));
    nvcc_shim_sparse_give_back(call, (void *)product->out.values, out, product->out.rows);
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_times_matrix(nvcc_shim_sparse *call, const nvcc_shim_sparse_product *product) {
    cusparseSpMatDescr_t A = nvcc_shim_sparse_describe(call, product->sparse);
    cusparseDnMatDescr_t B = nvcc_shim_sparse_describe_dense(call, product->in);
    cusparseDnMatDescr_t C = nvcc_shim_sparse_describe_dense(call, product->out);
    size_t bytes = 0;
    void *buffer;
    NVCC_SHIM_SPARSE_TRY(call, cusparseSpMM_bufferSize(call->handle, product->operation, product->in_operation,
                                                       product->alpha, A, B, product->beta, C, call->compute_type,
                                                       CUSPARSE_SPMM_ALG_DEFAULT, &bytes));
    buffer = nvcc_shim_sparse_scratch(call, bytes);
    NVCC_SHIM_SPARSE_TRY(call,
                         cusparseSpMM(call->handle, product->operation, product->in_operation, product->alpha, A, B,
                                      product->beta, C, call->compute_type, CUSPARSE_SPMM_ALG_DEFAULT, buffer));
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_times_general(nvcc_shim_sparse *call, nvcc_shim_sparse_product product) {
    if (!product.sparse.nnz)
        product.sparse = nvcc_shim_sparse_empty(call, product.sparse.rows, product.sparse.columns, product.sparse.base);
    if (product.out.stride)
        nvcc_shim_sparse_times_matrix(call, &product);
    else
        nvcc_shim_sparse_times_vector(call, &product);
}

/* The generic descriptor has no matrix type. A symmetric or Hermitian matrix is its stored triangle, plus the mirror
 * image of that without the diagonal. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_times_triangle(nvcc_shim_sparse *call, nvcc_shim_sparse_product product,
                                                      cusparseMatDescr_t description) {
    const nvcc_shim_sparse_csr stored = product.sparse;
    const cusparseMatrixType_t kind = cusparseGetMatType(description);
    const int lower = cusparseGetMatFillMode(description) == CUSPARSE_FILL_MODE_LOWER;
    const int low = lower ? -stored.rows : 0, high = lower ? 0 : stored.columns;
    const int hermitian = kind == CUSPARSE_MATRIX_TYPE_HERMITIAN && nvcc_shim_sparse_is_complex(call);
    const cusparseOperation_t mirror =
        hermitian ? CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE : CUSPARSE_OPERATION_TRANSPOSE;
    const int conjugated = kind != CUSPARSE_MATRIX_TYPE_TRIANGULAR && product.operation && product.operation != mirror;
    NVCC_SHIM_SPARSE_NEED(call, cusparseGetMatDiagType(description) == CUSPARSE_DIAG_TYPE_NON_UNIT,
                          MATRIX_TYPE_NOT_SUPPORTED);
    product.sparse = nvcc_shim_sparse_band(call, stored, low, high, conjugated);
    if (kind != CUSPARSE_MATRIX_TYPE_TRIANGULAR) {
        NVCC_SHIM_SPARSE_NEED(call, stored.rows == stored.columns, INVALID_VALUE);
        product.operation = CUSPARSE_OPERATION_NON_TRANSPOSE;
        nvcc_shim_sparse_times_general(call, product);
        product.sparse = nvcc_shim_sparse_band(call, stored, low + !lower, high - lower, conjugated);
        product.operation = mirror;
        product.beta = nvcc_shim_sparse_one(call);
    }
    nvcc_shim_sparse_times_general(call, product);
}

/* `description` is null for a general matrix. As in BLAS, a product with a size of 0 leaves the output alone. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_multiply(nvcc_shim_sparse *call, nvcc_shim_sparse_product product,
                                                cusparseMatDescr_t description) {
    product.operation = nvcc_shim_sparse_operation(call, product.operation);
    product.in_operation = nvcc_shim_sparse_operation(call, product.in_operation);
    NVCC_SHIM_SPARSE_NEED(call, product.alpha && product.beta && product.out.columns >= 0, INVALID_VALUE);
    if (call->status || !product.sparse.rows || !product.sparse.columns || !product.out.columns)
        return;
    if (description && cusparseGetMatType(description) != CUSPARSE_MATRIX_TYPE_GENERAL)
        nvcc_shim_sparse_times_triangle(call, product, description);
    else
        nvcc_shim_sparse_times_general(call, product);
}

NVCC_SHIM_HELPER nvcc_shim_sparse_product nvcc_shim_sparse_with_vectors(cusparseOperation_t operation,
                                                                        const void *alpha, nvcc_shim_sparse_csr A,
                                                                        const void *x, const void *beta, void *y) {
    const nvcc_shim_sparse_product product = {operation,
                                              CUSPARSE_OPERATION_NON_TRANSPOSE,
                                              alpha,
                                              beta,
                                              A,
                                              nvcc_shim_vector(operation ? A.rows : A.columns, x),
                                              nvcc_shim_vector(operation ? A.columns : A.rows, y)};
    return product;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csr_product(cusparseHandle_t handle, cudaDataType type,
                                                        cudaDataType compute_type, cusparseMatDescr_t description,
                                                        nvcc_shim_sparse_product product) {
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    call.compute_type = compute_type;
    nvcc_shim_sparse_accept(&call, &product.sparse, description);
    if (product.sparse.rows && product.sparse.columns)
        nvcc_shim_sparse_check_count(&call, &product.sparse);
    nvcc_shim_sparse_multiply(&call, product, description);
    return nvcc_shim_sparse_end(&call);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csrmm(cusparseHandle_t handle, cudaDataType type,
                                                  cusparseOperation_t transA, cusparseOperation_t transB, int n,
                                                  const void *alpha, cusparseMatDescr_t description,
                                                  nvcc_shim_sparse_csr A, const void *B, int ldb, const void *beta,
                                                  void *C, int ldc) {
    const int inner = transA ? A.rows : A.columns;
    const nvcc_shim_sparse_product product = {transA,
                                              transB,
                                              alpha,
                                              beta,
                                              A,
                                              nvcc_shim_by_columns(transB ? n : inner, transB ? inner : n, B, ldb),
                                              nvcc_shim_by_columns(transA ? A.columns : A.rows, n, C, ldc)};
    return nvcc_shim_csr_product(handle, type, type, description, product);
}

/* A dense matrix times one in CSC, as the product of their transposes. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_gemmi(cusparseHandle_t handle, cudaDataType type, int m, const void *alpha,
                                                  const void *A, int lda, nvcc_shim_sparse_csr B, const void *beta,
                                                  void *C, int ldc) {
    const nvcc_shim_sparse_product product = {
        CUSPARSE_OPERATION_NON_TRANSPOSE,        CUSPARSE_OPERATION_NON_TRANSPOSE,    alpha, beta, B,
        nvcc_shim_by_rows(B.columns, m, A, lda), nvcc_shim_by_rows(B.rows, m, C, ldc)};
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    NVCC_SHIM_SPARSE_NEED(&call, B.rows >= 0 && B.columns >= 0 && B.nnz >= 0, INVALID_VALUE);
    nvcc_shim_sparse_multiply(&call, product, 0);
    return nvcc_shim_sparse_end(&call);
}

/* NOLINTBEGIN(misc-unused-parameters): the old parameter lists */
#define NVCC_SHIM_SPARSE_CSRMV(name, T, type)                                                                          \
    NVCC_SHIM_SPARSE_CALL(name)                                                                                        \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz, const T *alpha,                       \
     cusparseMatDescr_t descr, const T *values, const int *offsets, const int *indices, const T *x, const T *beta,     \
     T *y) {                                                                                                           \
        const nvcc_shim_sparse_csr A = nvcc_shim_csr(m, n, nnz, values, offsets, indices);                             \
        return nvcc_shim_csr_product(handle, type, type, descr,                                                        \
                                     nvcc_shim_sparse_with_vectors(transA, alpha, A, x, beta, y));                     \
    }
#define NVCC_SHIM_SPARSE_PRODUCTS(X, T, type)                                                                          \
    NVCC_SHIM_SPARSE_CSRMV(cusparse##X##csrmv, T, type)                                                                \
    NVCC_SHIM_SPARSE_CSRMV(cusparse##X##csrmv_mp, T, type)                                                             \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrmm)                                                                          \
    (cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int k, int nnz, const T *alpha,                \
     cusparseMatDescr_t descr, const T *values, const int *offsets, const int *indices, const T *B, int ldb,           \
     const T *beta, T *C, int ldc) {                                                                                   \
        return nvcc_shim_csrmm(handle, type, transA, CUSPARSE_OPERATION_NON_TRANSPOSE, n, alpha, descr,                \
                               nvcc_shim_csr(m, k, nnz, values, offsets, indices), B, ldb, beta, C, ldc);              \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##csrmm2)                                                                         \
    (cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB, int m, int n, int k, int nnz,    \
     const T *alpha, cusparseMatDescr_t descr, const T *values, const int *offsets, const int *indices, const T *B,    \
     int ldb, const T *beta, T *C, int ldc) {                                                                          \
        return nvcc_shim_csrmm(handle, type, transA, transB, n, alpha, descr,                                          \
                               nvcc_shim_csr(m, k, nnz, values, offsets, indices), B, ldb, beta, C, ldc);              \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_PRODUCTS)

#if NVCC_SHIM_SPARSE_12
#define NVCC_SHIM_SPARSE_GEMMI(X, T, type)                                                                             \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##gemmi)                                                                          \
    (cusparseHandle_t handle, int m, int n, int k, int nnz, const T *alpha, const T *A, int lda, const T *values,      \
     const int *offsets, const int *indices, const T *beta, T *C, int ldc) {                                           \
        return nvcc_shim_gemmi(handle, type, m, alpha, A, lda, nvcc_shim_csr(n, k, nnz, values, offsets, indices),     \
                               beta, C, ldc);                                                                          \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_GEMMI)

typedef enum {
    CUSPARSE_ALG0 = 0,
    CUSPARSE_ALG1 = 1,
    CUSPARSE_ALG_NAIVE = 0,
    CUSPARSE_ALG_MERGE_PATH = 1
} cusparseAlgMode_t;

/* The restored calls bring their own memory. Programs allocate what they are told, and may take 0 for a fault. */
enum { NVCC_SHIM_SPARSE_UNUSED_BUFFER = 128 };

#define NVCC_SHIM_SPARSE_CSRMV_EX(name, last)                                                                          \
    NVCC_SHIM_SPARSE_CALL(name)                                                                                        \
    (cusparseHandle_t handle, cusparseAlgMode_t alg, cusparseOperation_t transA, int m, int n, int nnz,                \
     const void *alpha, cudaDataType alpha_type, cusparseMatDescr_t descr, const void *values, cudaDataType type,      \
     const int *offsets, const int *indices, const void *x, cudaDataType x_type, const void *beta,                     \
     cudaDataType beta_type, void *y, cudaDataType y_type, cudaDataType compute_type, last)

NVCC_SHIM_SPARSE_CSRMV_EX(cusparseCsrmvEx_bufferSize, size_t *bytes) {
    *bytes = NVCC_SHIM_SPARSE_UNUSED_BUFFER;
    return CUSPARSE_STATUS_SUCCESS;
}

NVCC_SHIM_SPARSE_CSRMV_EX(cusparseCsrmvEx, void *buffer) {
    const nvcc_shim_sparse_csr A = nvcc_shim_csr(m, n, nnz, values, offsets, indices);
    if (x_type != type || y_type != type || alpha_type != compute_type || beta_type != compute_type)
        return CUSPARSE_STATUS_NOT_SUPPORTED;
    return nvcc_shim_csr_product(handle, type, compute_type, descr,
                                 nvcc_shim_sparse_with_vectors(transA, alpha, A, x, beta, y));
}
#endif
/* NOLINTEND(misc-unused-parameters) */
