/* gtsv and its relatives, whose successors differ only by a buffer. */
#pragma GCC system_header

/* `parameters` and `arguments` are those after the handle. */
#define NVCC_SHIM_SPARSE_SPREAD(...) __VA_ARGS__
#define NVCC_SHIM_SPARSE_BUFFERED(name, successor, type, parameters, ...)                                              \
    NVCC_SHIM_SPARSE_CALL(name)(cusparseHandle_t handle, NVCC_SHIM_SPARSE_SPREAD parameters) {                         \
        nvcc_shim_sparse call;                                                                                         \
        size_t bytes = 0;                                                                                              \
        void *buffer;                                                                                                  \
        nvcc_shim_sparse_begin(&call, handle, type);                                                                   \
        NVCC_SHIM_SPARSE_TRY(&call, successor##_bufferSizeExt(handle, __VA_ARGS__, &bytes));                           \
        buffer = nvcc_shim_sparse_scratch(&call, bytes);                                                               \
        NVCC_SHIM_SPARSE_TRY(&call, successor(handle, __VA_ARGS__, buffer));                                           \
        return nvcc_shim_sparse_end(&call);                                                                            \
    }

#define NVCC_SHIM_SPARSE_TRIDIAGONAL(X, T, type)                                                                       \
    NVCC_SHIM_SPARSE_BUFFERED(cusparse##X##gtsv, cusparse##X##gtsv2, type,                                             \
                              (int m, int n, const T *dl, const T *d, const T *du, T *B, int ldb), m, n, dl, d, du, B, \
                              ldb)                                                                                     \
    NVCC_SHIM_SPARSE_BUFFERED(cusparse##X##gtsv_nopivot, cusparse##X##gtsv2_nopivot, type,                             \
                              (int m, int n, const T *dl, const T *d, const T *du, T *B, int ldb), m, n, dl, d, du, B, \
                              ldb)                                                                                     \
    NVCC_SHIM_SPARSE_BUFFERED(cusparse##X##gtsvStridedBatch, cusparse##X##gtsv2StridedBatch, type,                     \
                              (int m, const T *dl, const T *d, const T *du, T *x, int batchCount, int batchStride), m, \
                              dl, d, du, x, batchCount, batchStride)
NVCC_SHIM_SPARSE_EACH_TYPE(NVCC_SHIM_SPARSE_TRIDIAGONAL)
