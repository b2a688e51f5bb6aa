/* Matrices as the old calls passed them, their generic descriptors, and copies in another form. */
#pragma GCC system_header

/* CSR. A matrix in CSC is its transpose in CSR. */
typedef struct {
    int rows, columns, nnz;
    void *values;
    int *offsets, *indices;
    cusparseIndexBase_t base;
} nvcc_shim_sparse_csr;

typedef struct {
    int rows, columns;
    void *values;
    int stride; /* 0 for a vector */
    cusparseOrder_t order;
} nvcc_shim_sparse_dense;

NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_csr(int rows, int columns, int nnz, const void *values,
                                                    const int *offsets, const int *indices) {
    const nvcc_shim_sparse_csr matrix = {
        rows, columns, nnz, (void *)values, (int *)offsets, (int *)indices, CUSPARSE_INDEX_BASE_ZERO};
    return matrix;
}

NVCC_SHIM_HELPER nvcc_shim_sparse_dense nvcc_shim_by_columns(int rows, int columns, const void *values, int stride) {
    const nvcc_shim_sparse_dense matrix = {rows, columns, (void *)values, stride ? stride : -1, CUSPARSE_ORDER_COL};
    return matrix;
}

NVCC_SHIM_HELPER nvcc_shim_sparse_dense nvcc_shim_by_rows(int rows, int columns, const void *values, int stride) {
    const nvcc_shim_sparse_dense matrix = {rows, columns, (void *)values, stride ? stride : -1, CUSPARSE_ORDER_ROW};
    return matrix;
}

NVCC_SHIM_HELPER nvcc_shim_sparse_dense nvcc_shim_vector(int length, const void *values) {
    const nvcc_shim_sparse_dense column = {length, 1, (void *)values, 0, CUSPARSE_ORDER_COL};
    return column;
}

/* Checks the sizes, and takes the index base from `description`. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_accept(nvcc_shim_sparse *call, nvcc_shim_sparse_csr *matrix,
                                              cusparseMatDescr_t description) {
    NVCC_SHIM_SPARSE_NEED(call, description && matrix->rows >= 0 && matrix->columns >= 0 && matrix->nnz >= 0,
                          INVALID_VALUE);
    if (!call->status)
        matrix->base = cusparseGetMatIndexBase(description);
}

/* The same for a call that never took a matrix of which only half is stored. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_accept_whole(nvcc_shim_sparse *call, nvcc_shim_sparse_csr *matrix,
                                                    cusparseMatDescr_t description) {
    nvcc_shim_sparse_accept(call, matrix, description);
    NVCC_SHIM_SPARSE_NEED(call,
                          cusparseGetMatType(description) == CUSPARSE_MATRIX_TYPE_GENERAL ||
                              cusparseGetMatType(description) == CUSPARSE_MATRIX_TYPE_TRIANGULAR,
                          MATRIX_TYPE_NOT_SUPPORTED);
}

/* Reads nnz from the offsets, for which it waits. Some rows of a larger matrix, whose offsets do not start at the
 * base, become a matrix of their own. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_measure(nvcc_shim_sparse *call, nvcc_shim_sparse_csr *matrix) {
    int first = 0, last = 0, skipped;
    NVCC_SHIM_SPARSE_NEED(call, matrix->offsets, INVALID_VALUE);
    if (call->status)
        return;
    nvcc_shim_sparse_copy(call, &first, matrix->offsets, sizeof first);
    nvcc_shim_sparse_copy_int(call, &last, matrix->offsets + matrix->rows);
    NVCC_SHIM_SPARSE_NEED(call, first >= (int)matrix->base && last >= first, INVALID_VALUE);
    if (call->status)
        return;
    matrix->nnz = last - first;
    skipped = first - (int)matrix->base;
    if (skipped) {
        matrix->offsets = nvcc_shim_sparse_shifted(call, matrix->offsets, matrix->rows + 1, -skipped);
        matrix->indices += skipped;
        matrix->values = (char *)matrix->values + skipped * nvcc_shim_sparse_value_bytes(call);
    }
}

/* The old products took nnz as a hint, and programs pass wrong ones, NVIDIA's samples among them. The generic calls
 * rely on it. Measuring waits for the stream, so a count that proved right is not checked again. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_check_count(nvcc_shim_sparse *call, nvcc_shim_sparse_csr *matrix) {
    const uint64_t spread = 0x9e3779b97f4a7c15ull;
    const nvcc_shim_sparse_csr given = *matrix;
    const uint64_t key =
        (((uintptr_t)given.offsets * spread + given.rows) * spread + 2ull * given.nnz + given.base) * spread;
    uint64_t *place = &nvcc_shim_sparse_state()->checked_counts[key >> (64 - NVCC_SHIM_SPARSE_CHECKED_BITS)];
    int capturing = 0;
    if (__atomic_load_n(place, __ATOMIC_RELAXED) == key || (!given.nnz && !given.offsets))
        return;
    NVCC_SHIM_SPARSE_DRIVER(call, is_capturing, (call->stream, &capturing));
    if (capturing)
        return;
    nvcc_shim_sparse_measure(call, matrix);
    if (!call->status && matrix->nnz == given.nnz && matrix->offsets == given.offsets)
        __atomic_store_n(place, key, __ATOMIC_RELAXED);
}

/* Room for a matrix, until the call ends. */
NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_blank(nvcc_shim_sparse *call, int rows, int columns, int nnz,
                                                             cusparseIndexBase_t base) {
    nvcc_shim_sparse_csr matrix = nvcc_shim_csr(rows, columns, nnz, 0, 0, 0);
    matrix.base = base;
    matrix.values = nvcc_shim_sparse_scratch(call, nnz * nvcc_shim_sparse_value_bytes(call));
    matrix.offsets = nvcc_shim_sparse_ints(call, rows + 1ull);
    matrix.indices = nvcc_shim_sparse_ints(call, nnz);
    return matrix;
}

NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_empty(nvcc_shim_sparse *call, int rows, int columns,
                                                             cusparseIndexBase_t base) {
    const nvcc_shim_sparse_csr matrix = nvcc_shim_sparse_blank(call, rows, columns, 0, base);
    nvcc_shim_sparse_fill(call, matrix.offsets, base, rows + 1ull);
    return matrix;
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_rebase(nvcc_shim_sparse *call, nvcc_shim_sparse_csr *matrix,
                                              cusparseIndexBase_t base) {
    const int delta = (int)base - (int)matrix->base;
    if (!delta)
        return;
    matrix->offsets = nvcc_shim_sparse_shifted(call, matrix->offsets, matrix->rows + 1, delta);
    matrix->indices = nvcc_shim_sparse_shifted(call, matrix->indices, matrix->nnz, delta);
    matrix->base = base;
}

/* Copies into the arrays that `to` has, in its base. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_assign(nvcc_shim_sparse *call, const nvcc_shim_sparse_csr *to,
                                              nvcc_shim_sparse_csr from) {
    nvcc_shim_sparse_rebase(call, &from, to->base);
    if (to->offsets)
        nvcc_shim_sparse_copy(call, to->offsets, from.offsets, (from.rows + 1ull) * sizeof(int));
    if (to->indices)
        nvcc_shim_sparse_copy(call, to->indices, from.indices, from.nnz * sizeof(int));
    if (to->values)
        nvcc_shim_sparse_copy(call, to->values, from.values, from.nnz * nvcc_shim_sparse_value_bytes(call));
}

/* The same pattern, with zeros outside the diagonals `low` to `high`. The main one is 0, and those above it count up.
 */
NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_band(nvcc_shim_sparse *call, nvcc_shim_sparse_csr matrix,
                                                            int low, int high, int conjugated) {
    unsigned words = nvcc_shim_sparse_value_bytes(call) / 4, sign = conjugated ? 1u << 31 : 0;
    void *to = nvcc_shim_sparse_scratch(call, matrix.nnz * nvcc_shim_sparse_value_bytes(call));
    void *arguments[] = {&matrix.rows, &to,  &matrix.values, &matrix.offsets, &matrix.indices, &matrix.base, &words,
                         &sign,        &low, &high};
    NVCC_SHIM_SPARSE_NEED(call, call->type != CUDA_R_16F && call->type != CUDA_C_16F, MATRIX_TYPE_NOT_SUPPORTED);
    if (matrix.nnz)
        nvcc_shim_sparse_launch(call, "band", arguments);
    matrix.values = to;
    return matrix;
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_transpose_into(nvcc_shim_sparse *call, const nvcc_shim_sparse_csr *to,
                                                      const nvcc_shim_sparse_csr *from, cusparseAction_t action) {
    size_t bytes = 0;
    void *buffer;
    if (!from->nnz) {
        nvcc_shim_sparse_fill(call, to->offsets, from->base, from->columns + 1ull);
        return;
    }
    NVCC_SHIM_SPARSE_TRY(call, cusparseCsr2cscEx2_bufferSize(call->handle, from->rows, from->columns, from->nnz,
                                                             from->values, from->offsets, from->indices, to->values,
                                                             to->offsets, to->indices, call->type, action, from->base,
                                                             CUSPARSE_CSR2CSC_ALG1, &bytes));
    buffer = nvcc_shim_sparse_scratch(call, bytes);
    NVCC_SHIM_SPARSE_TRY(call, cusparseCsr2cscEx2(call->handle, from->rows, from->columns, from->nnz, from->values,
                                                  from->offsets, from->indices, to->values, to->offsets, to->indices,
                                                  call->type, action, from->base, CUSPARSE_CSR2CSC_ALG1, buffer));
}

NVCC_SHIM_HELPER nvcc_shim_sparse_csr nvcc_shim_sparse_transposed(nvcc_shim_sparse *call, nvcc_shim_sparse_csr from) {
    const nvcc_shim_sparse_csr to = nvcc_shim_sparse_blank(call, from.columns, from.rows, from.nnz, from.base);
    nvcc_shim_sparse_transpose_into(call, &to, &from, CUSPARSE_ACTION_NUMERIC);
    return to;
}

NVCC_SHIM_HELPER cusparseSpMatDescr_t nvcc_shim_sparse_describe(nvcc_shim_sparse *call, nvcc_shim_sparse_csr matrix) {
    cusparseSpMatDescr_t made = 0;
    NVCC_SHIM_SPARSE_TRY(call, cusparseCreateCsr(&made, matrix.rows, matrix.columns, matrix.nnz, matrix.offsets,
                                                 matrix.indices, matrix.values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                                                 matrix.base, call->type));
    return (cusparseSpMatDescr_t)nvcc_shim_sparse_hold(call, NVCC_SHIM_SPARSE_MATRIX, made);
}

NVCC_SHIM_HELPER cusparseDnVecDescr_t nvcc_shim_sparse_describe_vector(nvcc_shim_sparse *call, int length,
                                                                       const void *values) {
    cusparseDnVecDescr_t made = 0;
    NVCC_SHIM_SPARSE_TRY(call, cusparseCreateDnVec(&made, length, (void *)values, call->type));
    return (cusparseDnVecDescr_t)nvcc_shim_sparse_hold(call, NVCC_SHIM_SPARSE_DENSE_VECTOR, made);
}

NVCC_SHIM_HELPER cusparseDnMatDescr_t nvcc_shim_sparse_describe_dense(nvcc_shim_sparse *call,
                                                                      nvcc_shim_sparse_dense matrix) {
    cusparseDnMatDescr_t made = 0;
    NVCC_SHIM_SPARSE_NEED(call, matrix.stride >= (matrix.order == CUSPARSE_ORDER_COL ? matrix.rows : matrix.columns),
                          INVALID_VALUE);
    NVCC_SHIM_SPARSE_TRY(call, cusparseCreateDnMat(&made, matrix.rows, matrix.columns, matrix.stride, matrix.values,
                                                   call->type, matrix.order));
    return (cusparseDnMatDescr_t)nvcc_shim_sparse_hold(call, NVCC_SHIM_SPARSE_DENSE_MATRIX, made);
}

/* For the typed calls that cuSPARSE still has, which take only general matrices. */
NVCC_SHIM_HELPER cusparseMatDescr_t nvcc_shim_sparse_general(nvcc_shim_sparse *call, cusparseIndexBase_t base) {
    cusparseMatDescr_t made = 0;
    NVCC_SHIM_SPARSE_TRY(call, cusparseCreateMatDescr(&made));
    nvcc_shim_sparse_hold(call, NVCC_SHIM_SPARSE_DESCRIPTION, made);
    NVCC_SHIM_SPARSE_TRY(call, cusparseSetMatIndexBase(made, base));
    return made;
}
