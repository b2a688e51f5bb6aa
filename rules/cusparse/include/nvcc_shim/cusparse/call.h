/* One restored call. It keeps its first error, after which each step does nothing, and holds what must be freed. */
#pragma GCC system_header

enum {
    NVCC_SHIM_SPARSE_BORROWED, /* the object is the flag that says so */
    NVCC_SHIM_SPARSE_POOLED,
    NVCC_SHIM_SPARSE_ALLOCATED,
    NVCC_SHIM_SPARSE_DESCRIPTION,
    NVCC_SHIM_SPARSE_MATRIX,
    NVCC_SHIM_SPARSE_VECTOR,
    NVCC_SHIM_SPARSE_DENSE_MATRIX,
    NVCC_SHIM_SPARSE_DENSE_VECTOR
};

enum { NVCC_SHIM_SPARSE_MOST_HELD = 32 };

typedef struct {
    cusparseHandle_t handle;
    cudaStream_t stream;
    cusparsePointerMode_t pointer_mode;
    cudaDataType type, compute_type;
    cusparseStatus_t status;
    cuDoubleComplex unity;
    int device, held_count;
    struct {
        int kind;
        void *object;
    } held[NVCC_SHIM_SPARSE_MOST_HELD];
} nvcc_shim_sparse;

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_sparse_status_of(int driver_result) {
    if (driver_result == cudaErrorMemoryAllocation)
        return CUSPARSE_STATUS_ALLOC_FAILED;
    if (driver_result == cudaErrorNotSupported)
        return CUSPARSE_STATUS_NOT_SUPPORTED;
    return driver_result ? CUSPARSE_STATUS_EXECUTION_FAILED : CUSPARSE_STATUS_SUCCESS;
}

#define NVCC_SHIM_SPARSE_TRY(call, step) ((call)->status ? (void)0 : (void)((call)->status = (step)))
#define NVCC_SHIM_SPARSE_DRIVER(call, member, arguments)                                                               \
    NVCC_SHIM_SPARSE_TRY(call, nvcc_shim_sparse_status_of(NVCC_SHIM_DRIVER(member, arguments)))
#define NVCC_SHIM_SPARSE_NEED(call, condition, fault)                                                                  \
    NVCC_SHIM_SPARSE_TRY(call, (condition) ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_##fault)

/* Calls the S, D, C or Z form of a function that cuSPARSE still has. NVCC_SHIM_SPARSE_DATA marks its typed pointers. */
#define NVCC_SHIM_SPARSE_TYPED(call, name, arguments)                                                                  \
    NVCC_SHIM_SPARSE_TRY(call, (call)->type == CUDA_R_32F   ? cusparseS##name arguments                                \
                               : (call)->type == CUDA_R_64F ? cusparseD##name arguments                                \
                               : (call)->type == CUDA_C_32F ? cusparseC##name arguments                                \
                               : (call)->type == CUDA_C_64F ? cusparseZ##name arguments                                \
                                                            : CUSPARSE_STATUS_NOT_SUPPORTED)
#ifdef __cplusplus
struct nvcc_shim_sparse_data {
    void *address;
    explicit nvcc_shim_sparse_data(const void *given) : address(const_cast<void *>(given)) {}
    template <class NvccShimValue> operator NvccShimValue *() const {
        return static_cast<NvccShimValue *>(address);
    }
};
#define NVCC_SHIM_SPARSE_DATA(pointer) nvcc_shim_sparse_data(pointer)
#else
#define NVCC_SHIM_SPARSE_DATA(pointer) ((void *)(pointer))
#endif

NVCC_SHIM_HELPER void nvcc_shim_sparse_begin(nvcc_shim_sparse *call, cusparseHandle_t handle, cudaDataType type) {
    call->handle = handle;
    call->stream = 0;
    call->pointer_mode = CUSPARSE_POINTER_MODE_HOST;
    call->type = call->compute_type = type;
    call->status = CUSPARSE_STATUS_SUCCESS;
    call->held_count = 0;
    call->device = handle ? nvcc_shim_enter_driver() : -1;
    NVCC_SHIM_SPARSE_NEED(call, call->device >= 0, NOT_INITIALIZED);
    NVCC_SHIM_SPARSE_TRY(call, cusparseGetStream(handle, &call->stream));
    NVCC_SHIM_SPARSE_TRY(call, cusparseGetPointerMode(handle, &call->pointer_mode));
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_release(cudaStream_t stream, int kind, void *object) {
    if (kind == NVCC_SHIM_SPARSE_BORROWED)
        __atomic_store_n((int *)object, 0, __ATOMIC_RELEASE);
    else if (kind == NVCC_SHIM_SPARSE_POOLED)
        (void)NVCC_SHIM_DRIVER(release_in_order, (object, stream));
    else if (kind == NVCC_SHIM_SPARSE_ALLOCATED)
        (void)NVCC_SHIM_DRIVER(release, (object));
    else if (kind == NVCC_SHIM_SPARSE_DESCRIPTION)
        cusparseDestroyMatDescr((cusparseMatDescr_t)object);
    else if (kind == NVCC_SHIM_SPARSE_MATRIX)
        cusparseDestroySpMat((cusparseSpMatDescr_t)object);
    else if (kind == NVCC_SHIM_SPARSE_VECTOR)
        cusparseDestroySpVec((cusparseSpVecDescr_t)object);
    else if (kind == NVCC_SHIM_SPARSE_DENSE_MATRIX)
        cusparseDestroyDnMat((cusparseDnMatDescr_t)object);
    else
        cusparseDestroyDnVec((cusparseDnVecDescr_t)object);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_sparse_end(nvcc_shim_sparse *call) {
    while (call->held_count) {
        const int last = --call->held_count;
        nvcc_shim_sparse_release(call->stream, call->held[last].kind, call->held[last].object);
    }
    return call->status;
}

/* Takes what the last step made, until the call ends. */
NVCC_SHIM_HELPER void *nvcc_shim_sparse_hold(nvcc_shim_sparse *call, int kind, void *object) {
    NVCC_SHIM_SPARSE_NEED(call, call->held_count < NVCC_SHIM_SPARSE_MOST_HELD, INTERNAL_ERROR);
    if (call->status)
        return 0;
    call->held[call->held_count].kind = kind;
    call->held[call->held_count++].object = object;
    return object;
}

NVCC_SHIM_HELPER size_t nvcc_shim_sparse_value_bytes(const nvcc_shim_sparse *call) {
    if (call->type == CUDA_R_16F)
        return 2;
    return call->type == CUDA_C_64F ? 16 : call->type == CUDA_R_64F || call->type == CUDA_C_32F ? 8 : 4;
}

NVCC_SHIM_HELPER int nvcc_shim_sparse_is_complex(const nvcc_shim_sparse *call) {
    return call->type == CUDA_C_32F || call->type == CUDA_C_64F || call->type == CUDA_C_16F;
}

NVCC_SHIM_HELPER int nvcc_shim_sparse_is_double(const nvcc_shim_sparse *call) {
    return call->type == CUDA_R_64F || call->type == CUDA_C_64F;
}

/* The generic calls refuse to conjugate real data. */
NVCC_SHIM_HELPER cusparseOperation_t nvcc_shim_sparse_operation(nvcc_shim_sparse *call, cusparseOperation_t given) {
    NVCC_SHIM_SPARSE_NEED(call, (unsigned)given <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, INVALID_VALUE);
    return given && !nvcc_shim_sparse_is_complex(call) ? CUSPARSE_OPERATION_TRANSPOSE : given;
}

/* The number 1 of the call's type, on the host. */
NVCC_SHIM_HELPER const void *nvcc_shim_sparse_host_one(nvcc_shim_sparse *call) {
    const float as_float = 1;
    call->unity.y = 0;
    call->unity.x = nvcc_shim_sparse_is_double(call);
    if (!nvcc_shim_sparse_is_double(call))
        __builtin_memcpy(&call->unity, &as_float, sizeof as_float);
    return &call->unity;
}

/* Steps that pass scalars of their own go between a call with 1 and a call with 0. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_use_host_scalars(const nvcc_shim_sparse *call, int on_host) {
    if (call->pointer_mode != CUSPARSE_POINTER_MODE_HOST)
        cusparseSetPointerMode(call->handle, on_host ? CUSPARSE_POINTER_MODE_HOST : call->pointer_mode);
}
