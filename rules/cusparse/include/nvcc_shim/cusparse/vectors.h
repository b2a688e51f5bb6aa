/* The level-1 calls, between a sparse vector x and a dense one y. They were not told y's length, so it is described as
 * the greatest there is, to calls that touch only the elements that x names. */
#pragma GCC system_header

typedef struct {
    nvcc_shim_sparse call;
    cusparseSpVecDescr_t x;
    cusparseDnVecDescr_t y;
    void *values; /* those that x describes: the caller's, or an aligned copy */
} nvcc_shim_sparse_pair;

NVCC_SHIM_HELPER cusparseSpVecDescr_t nvcc_shim_sparse_describe_sparse(nvcc_shim_sparse *call, int length, int nnz,
                                                                       const void *values, const int *indices,
                                                                       cusparseIndexBase_t base) {
    cusparseSpVecDescr_t made = 0;
    NVCC_SHIM_SPARSE_TRY(call, cusparseCreateSpVec(&made, length, nnz, (void *)indices, (void *)values,
                                                   CUSPARSE_INDEX_32I, base, call->type));
    return (cusparseSpVecDescr_t)nvcc_shim_sparse_hold(call, NVCC_SHIM_SPARSE_VECTOR, made);
}

/* Begins the call, and says whether there is work to do. */
NVCC_SHIM_HELPER int nvcc_shim_sparse_begin_pair(nvcc_shim_sparse_pair *pair, cusparseHandle_t handle,
                                                 cudaDataType type, int nnz, const void *values, const int *indices,
                                                 const void *y, cusparseIndexBase_t base) {
    int early;
    nvcc_shim_sparse_begin(&pair->call, handle, type);
    NVCC_SHIM_SPARSE_NEED(&pair->call, nnz >= 0 && (unsigned)base <= 1, INVALID_VALUE);
    if (!nnz)
        return 0;
    /* Today's vectors must be aligned to 16 bytes, and the old ones started at any element. y cannot be copied, so it
     * is described from a little earlier, and the indices move to match. */
    early = (int)((uintptr_t)y % 16 / nvcc_shim_sparse_value_bytes(&pair->call));
    if (early || (uintptr_t)indices % 16)
        indices = nvcc_shim_sparse_shifted(&pair->call, indices, nnz, early);
    pair->values = nvcc_shim_sparse_aligned(&pair->call, values, nnz);
    pair->x = nvcc_shim_sparse_describe_sparse(&pair->call, __INT_MAX__ - 1, nnz, pair->values, indices, base);
    pair->y = nvcc_shim_sparse_describe_vector(&pair->call, __INT_MAX__ - 1,
                                               (const char *)y - early * nvcc_shim_sparse_value_bytes(&pair->call));
    return !pair->call.status;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_doti(cusparseHandle_t handle, cudaDataType type,
                                                 cusparseOperation_t operation, int nnz, const void *values,
                                                 const int *indices, const void *y, void *result,
                                                 cusparseIndexBase_t base) {
    nvcc_shim_sparse_pair pair;
    nvcc_shim_sparse *call = &pair.call;
    size_t bytes = 0;
    if (!result)
        return CUSPARSE_STATUS_INVALID_VALUE;
    if (nvcc_shim_sparse_begin_pair(&pair, handle, type, nnz, values, indices, y, base)) {
        void *buffer;
        NVCC_SHIM_SPARSE_TRY(call, cusparseSpVV_bufferSize(handle, operation, pair.x, pair.y, result, type, &bytes));
        buffer = nvcc_shim_sparse_scratch(call, bytes);
        NVCC_SHIM_SPARSE_TRY(call, cusparseSpVV(handle, operation, pair.x, pair.y, result, type, buffer));
        if (call->pointer_mode == CUSPARSE_POINTER_MODE_HOST)
            NVCC_SHIM_SPARSE_DRIVER(call, wait_for, (call->stream));
    } else if (call->pointer_mode != CUSPARSE_POINTER_MODE_HOST) {
        nvcc_shim_sparse_fill(call, result, 0, nvcc_shim_sparse_value_bytes(call) / 4);
    } else if (!call->status) {
        __builtin_memset(result, 0, nvcc_shim_sparse_value_bytes(call));
    }
    return nvcc_shim_sparse_end(call);
}

#define NVCC_SHIM_SPARSE_DOT(name, T, type, operation)                                                                 \
    NVCC_SHIM_SPARSE_CALL(name)                                                                                        \
    (cusparseHandle_t handle, int nnz, const T *values, const int *indices, const T *y, T *result,                     \
     cusparseIndexBase_t base) {                                                                                       \
        return nvcc_shim_doti(handle, type, CUSPARSE_OPERATION_##operation, nnz, values, indices, y, result, base);    \
    }
#define NVCC_SHIM_SPARSE_DOTI(X, T, type) NVCC_SHIM_SPARSE_DOT(cusparse##X##doti, T, type, NON_TRANSPOSE)
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_DOTI)
NVCC_SHIM_SPARSE_DOT(cusparseCdotci, cuComplex, CUDA_C_32F, CONJUGATE_TRANSPOSE)
NVCC_SHIM_SPARSE_DOT(cusparseZdotci, cuDoubleComplex, CUDA_C_64F, CONJUGATE_TRANSPOSE)

#if NVCC_SHIM_SPARSE_12
/* Axpby scales all of its dense vector, so it gets a compact copy of the elements that x names. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_axpyi(cusparseHandle_t handle, cudaDataType type, int nnz,
                                                  const void *alpha, const void *values, const int *indices, void *y,
                                                  cusparseIndexBase_t base) {
    nvcc_shim_sparse_pair pair;
    nvcc_shim_sparse *call = &pair.call;
    if (nvcc_shim_sparse_begin_pair(&pair, handle, type, nnz, values, indices, y, base)) {
        void *named = nvcc_shim_sparse_scratch(call, nnz * nvcc_shim_sparse_value_bytes(call));
        const int *in_order = nvcc_shim_sparse_shifted(call, 0, nnz, base);
        cusparseSpVecDescr_t compact_x = nvcc_shim_sparse_describe_sparse(call, nnz, nnz, pair.values, in_order, base);
        cusparseDnVecDescr_t compact_y = nvcc_shim_sparse_describe_vector(call, nnz, named);
        const void *beta = nvcc_shim_sparse_one(call);
        NVCC_SHIM_SPARSE_TRY(call, cusparseSpVecSetValues(pair.x, named));
        NVCC_SHIM_SPARSE_TRY(call, cusparseGather(handle, pair.y, pair.x));
        NVCC_SHIM_SPARSE_TRY(call, cusparseAxpby(handle, alpha, compact_x, beta, compact_y));
        NVCC_SHIM_SPARSE_TRY(call, cusparseScatter(handle, pair.x, pair.y));
    }
    return nvcc_shim_sparse_end(call);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_gthr(cusparseHandle_t handle, cudaDataType type, int nnz, const void *y,
                                                 void *values, const int *indices, cusparseIndexBase_t base,
                                                 int zeroes) {
    nvcc_shim_sparse_pair pair;
    nvcc_shim_sparse *call = &pair.call;
    if (!nvcc_shim_sparse_begin_pair(&pair, handle, type, nnz, values, indices, y, base))
        return nvcc_shim_sparse_end(call);
    NVCC_SHIM_SPARSE_TRY(call, cusparseGather(handle, pair.y, pair.x));
    nvcc_shim_sparse_give_back(call, values, pair.values, nnz);
    if (zeroes) {
        const size_t words = nnz * nvcc_shim_sparse_value_bytes(call) / 4;
        int *zeros = nvcc_shim_sparse_ints(call, words);
        nvcc_shim_sparse_fill(call, zeros, 0, words);
        NVCC_SHIM_SPARSE_TRY(call, cusparseSpVecSetValues(pair.x, zeros));
        NVCC_SHIM_SPARSE_TRY(call, cusparseScatter(handle, pair.x, pair.y));
    }
    return nvcc_shim_sparse_end(call);
}

#define NVCC_SHIM_SPARSE_VECTORS(X, T, type)                                                                           \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##axpyi)                                                                          \
    (cusparseHandle_t handle, int nnz, const T *alpha, const T *values, const int *indices, T *y,                      \
     cusparseIndexBase_t base) {                                                                                       \
        return nvcc_shim_axpyi(handle, type, nnz, alpha, values, indices, y, base);                                    \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##gthr)                                                                           \
    (cusparseHandle_t handle, int nnz, const T *y, T *values, const int *indices, cusparseIndexBase_t base) {          \
        return nvcc_shim_gthr(handle, type, nnz, y, values, indices, base, 0);                                         \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##gthrz)                                                                          \
    (cusparseHandle_t handle, int nnz, T *y, T *values, const int *indices, cusparseIndexBase_t base) {                \
        return nvcc_shim_gthr(handle, type, nnz, y, values, indices, base, 1);                                         \
    }                                                                                                                  \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##sctr)                                                                           \
    (cusparseHandle_t handle, int nnz, const T *values, const int *indices, T *y, cusparseIndexBase_t base) {          \
        nvcc_shim_sparse_pair pair;                                                                                    \
        if (nvcc_shim_sparse_begin_pair(&pair, handle, type, nnz, values, indices, y, base))                           \
            pair.call.status = cusparseScatter(handle, pair.x, pair.y);                                                \
        return nvcc_shim_sparse_end(&pair.call);                                                                       \
    }
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_VECTORS)

#define NVCC_SHIM_SPARSE_ROTATION(X, T, type)                                                                          \
    NVCC_SHIM_SPARSE_CALL(cusparse##X##roti)                                                                           \
    (cusparseHandle_t handle, int nnz, T *values, const int *indices, T *y, const T *cosine, const T *sine,            \
     cusparseIndexBase_t base) {                                                                                       \
        nvcc_shim_sparse_pair pair;                                                                                    \
        if (nvcc_shim_sparse_begin_pair(&pair, handle, type, nnz, values, indices, y, base)) {                         \
            pair.call.status = cusparseRot(handle, cosine, sine, pair.x, pair.y);                                      \
            nvcc_shim_sparse_give_back(&pair.call, values, pair.values, nnz);                                          \
        }                                                                                                              \
        return nvcc_shim_sparse_end(&pair.call);                                                                       \
    }
NVCC_SHIM_SPARSE_ROTATION(S, float, CUDA_R_32F)
NVCC_SHIM_SPARSE_ROTATION(D, double, CUDA_R_64F)
#endif
