/* Triangular solves. The old analysis saw only the pattern, and a solve could bring other values, another triangle or
 * another diagonal. The generic one keeps all of these. So it runs at the first solve, and again only when more than
 * the values has changed. */
#pragma GCC system_header

/* operation(matrix) * out = alpha * in */
typedef struct {
    cusparseOperation_t operation;
    nvcc_shim_sparse_csr matrix;
    nvcc_shim_sparse_dense in, out;
    cusparseFillMode_t fill_mode;
    cusparseDiagType_t diagonal;
} nvcc_shim_sparse_system;

/* What each kind of analysis object points to. */
typedef struct {
    int analysed, solved;
    nvcc_shim_sparse_system last;
    nvcc_shim_sparse kept; /* holds the descriptors and the buffer */
    cusparseSpMatDescr_t matrix;
    void *in, *out;
    cusparseSpSVDescr_t for_vector;
    cusparseSpSMDescr_t for_matrix;
} nvcc_shim_sparse_solver;

NVCC_SHIM_HELPER void nvcc_shim_sparse_forget(nvcc_shim_sparse_solver *solver) {
    if (solver->for_vector)
        cusparseSpSV_destroyDescr(solver->for_vector);
    if (solver->for_matrix)
        cusparseSpSM_destroyDescr(solver->for_matrix);
    nvcc_shim_sparse_end(&solver->kept);
    solver->for_vector = 0;
    solver->for_matrix = 0;
    solver->solved = 0;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_sparse_destroy_solver(void *solver) {
    if (solver) {
        nvcc_shim_enter_driver();
        nvcc_shim_sparse_forget((nvcc_shim_sparse_solver *)solver);
    }
    __builtin_free(solver);
    return CUSPARSE_STATUS_SUCCESS;
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_read_system(nvcc_shim_sparse *call, nvcc_shim_sparse_system *system,
                                                   cusparseMatDescr_t description) {
    system->operation = nvcc_shim_sparse_operation(call, system->operation);
    nvcc_shim_sparse_accept(call, &system->matrix, description);
    if (call->status)
        return;
    system->fill_mode = cusparseGetMatFillMode(description);
    system->diagonal = cusparseGetMatDiagType(description);
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csr_analysis(cusparseHandle_t handle, cudaDataType type,
                                                         cusparseOperation_t operation, cusparseMatDescr_t description,
                                                         nvcc_shim_sparse_csr matrix, void *info) {
    nvcc_shim_sparse_solver *solver = (nvcc_shim_sparse_solver *)info;
    nvcc_shim_sparse_system system = {operation, matrix};
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_read_system(&call, &system, description);
    NVCC_SHIM_SPARSE_NEED(&call, solver, INVALID_VALUE);
    if (!call.status) {
        nvcc_shim_sparse_forget(solver);
        solver->analysed = 1;
        solver->last = system;
    }
    return nvcc_shim_sparse_end(&call);
}

NVCC_SHIM_HELPER int nvcc_shim_sparse_can_reuse(const nvcc_shim_sparse *call, const nvcc_shim_sparse_solver *solver,
                                                const nvcc_shim_sparse_system *next) {
    const nvcc_shim_sparse_system *last = &solver->last;
    return solver->solved && solver->kept.type == call->type && last->operation == next->operation &&
           last->fill_mode == next->fill_mode && last->diagonal == next->diagonal &&
           last->matrix.base == next->matrix.base && last->matrix.offsets == next->matrix.offsets &&
           last->matrix.indices == next->matrix.indices && last->in.columns == next->in.columns &&
           last->in.order == next->in.order && last->in.stride == next->in.stride &&
           last->out.stride == next->out.stride;
}

NVCC_SHIM_HELPER void *nvcc_shim_sparse_lasting(nvcc_shim_sparse *kept, size_t bytes) {
    void *memory = 0;
    NVCC_SHIM_SPARSE_DRIVER(kept, allocate, (&memory, bytes ? bytes : 1));
    return nvcc_shim_sparse_hold(kept, NVCC_SHIM_SPARSE_ALLOCATED, memory);
}

/* The parameters that the generic calls share. */
#define NVCC_SHIM_SPARSE_SV(call, solver, alpha)                                                                       \
    (call)->handle, (solver)->last.operation, alpha, (solver)->matrix, (cusparseDnVecDescr_t)(solver)->in,             \
        (cusparseDnVecDescr_t)(solver)->out, (call)->type, CUSPARSE_SPSV_ALG_DEFAULT, (solver)->for_vector
#define NVCC_SHIM_SPARSE_SM(call, solver, alpha)                                                                       \
    (call)->handle, (solver)->last.operation, CUSPARSE_OPERATION_NON_TRANSPOSE, alpha, (solver)->matrix,               \
        (cusparseDnMatDescr_t)(solver)->in, (cusparseDnMatDescr_t)(solver)->out, (call)->type,                         \
        CUSPARSE_SPSM_ALG_DEFAULT, (solver)->for_matrix

NVCC_SHIM_HELPER void nvcc_shim_sparse_analyse(nvcc_shim_sparse *kept, nvcc_shim_sparse_solver *solver,
                                               const void *alpha) {
    nvcc_shim_sparse_system *system = &solver->last;
    size_t bytes = 0;
    void *buffer;
    solver->matrix = nvcc_shim_sparse_describe(kept, system->matrix);
    NVCC_SHIM_SPARSE_TRY(kept, cusparseSpMatSetAttribute(solver->matrix, CUSPARSE_SPMAT_FILL_MODE, &system->fill_mode,
                                                         sizeof system->fill_mode));
    NVCC_SHIM_SPARSE_TRY(kept, cusparseSpMatSetAttribute(solver->matrix, CUSPARSE_SPMAT_DIAG_TYPE, &system->diagonal,
                                                         sizeof system->diagonal));
    if (system->in.stride) {
        solver->in = nvcc_shim_sparse_describe_dense(kept, system->in);
        solver->out = nvcc_shim_sparse_describe_dense(kept, system->out);
        NVCC_SHIM_SPARSE_TRY(kept, cusparseSpSM_createDescr(&solver->for_matrix));
        NVCC_SHIM_SPARSE_TRY(kept, cusparseSpSM_bufferSize(NVCC_SHIM_SPARSE_SM(kept, solver, alpha), &bytes));
        buffer = nvcc_shim_sparse_lasting(kept, bytes);
        NVCC_SHIM_SPARSE_TRY(kept, cusparseSpSM_analysis(NVCC_SHIM_SPARSE_SM(kept, solver, alpha), buffer));
    } else {
        solver->in = nvcc_shim_sparse_describe_vector(kept, system->in.rows, system->in.values);
        solver->out = nvcc_shim_sparse_describe_vector(kept, system->out.rows, system->out.values);
        NVCC_SHIM_SPARSE_TRY(kept, cusparseSpSV_createDescr(&solver->for_vector));
        NVCC_SHIM_SPARSE_TRY(kept, cusparseSpSV_bufferSize(NVCC_SHIM_SPARSE_SV(kept, solver, alpha), &bytes));
        buffer = nvcc_shim_sparse_lasting(kept, bytes);
        NVCC_SHIM_SPARSE_TRY(kept, cusparseSpSV_analysis(NVCC_SHIM_SPARSE_SV(kept, solver, alpha), buffer));
    }
}

/* Gives the analysis this solve's arrays. The values may have changed in place, so they are always read again. False
 * where cuSPARSE is too old for that. */
NVCC_SHIM_HELPER int nvcc_shim_sparse_refresh(nvcc_shim_sparse *call, nvcc_shim_sparse_solver *solver,
                                              const nvcc_shim_sparse_system *system) {
    void *values = system->matrix.values;
    if (CUSPARSE_VERSION < (solver->for_matrix ? 12300 : 12101))
        return 0;
    /* Solves share the analysis's buffer, and the last stream may be gone. */
    if (solver->kept.stream != call->stream)
        NVCC_SHIM_SPARSE_DRIVER(call, wait_for_all, ());
    solver->kept.stream = call->stream;
    solver->last.matrix.values = values;
    NVCC_SHIM_SPARSE_TRY(call, cusparseSpMatSetValues(solver->matrix, values));
#if CUSPARSE_VERSION >= 12300
    if (solver->for_matrix) {
        NVCC_SHIM_SPARSE_TRY(call, cusparseDnMatSetValues((cusparseDnMatDescr_t)solver->in, system->in.values));
        NVCC_SHIM_SPARSE_TRY(call, cusparseDnMatSetValues((cusparseDnMatDescr_t)solver->out, system->out.values));
        NVCC_SHIM_SPARSE_TRY(
            call, cusparseSpSM_updateMatrix(call->handle, solver->for_matrix, values, CUSPARSE_SPSM_UPDATE_GENERAL));
    }
#endif
#if CUSPARSE_VERSION >= 12101
    if (solver->for_vector) {
        NVCC_SHIM_SPARSE_TRY(call, cusparseDnVecSetValues((cusparseDnVecDescr_t)solver->in, system->in.values));
        NVCC_SHIM_SPARSE_TRY(call, cusparseDnVecSetValues((cusparseDnVecDescr_t)solver->out, system->out.values));
        NVCC_SHIM_SPARSE_TRY(
            call, cusparseSpSV_updateMatrix(call->handle, solver->for_vector, values, CUSPARSE_SPSV_UPDATE_GENERAL));
    }
#endif
    return 1;
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_plan(nvcc_shim_sparse *call, nvcc_shim_sparse_solver *solver,
                                            nvcc_shim_sparse_system system, const void *alpha) {
    const int *given_offsets = system.matrix.offsets;
    nvcc_shim_sparse_forget(solver);
    nvcc_shim_sparse_measure(call, &system.matrix);
    NVCC_SHIM_SPARSE_NEED(call, system.matrix.offsets == given_offsets, INVALID_VALUE);
    if (call->status)
        return;
    solver->last = system;
    nvcc_shim_sparse_begin(&solver->kept, call->handle, call->type);
    nvcc_shim_sparse_analyse(&solver->kept, solver, alpha);
    call->status = solver->kept.status;
    solver->solved = !call->status;
}

NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csr_solve(cusparseHandle_t handle, cudaDataType type,
                                                      cusparseOperation_t operation, const void *alpha,
                                                      cusparseMatDescr_t description, nvcc_shim_sparse_csr matrix,
                                                      void *info, nvcc_shim_sparse_dense in,
                                                      nvcc_shim_sparse_dense out) {
    nvcc_shim_sparse_solver *solver = (nvcc_shim_sparse_solver *)info;
    nvcc_shim_sparse_system system = {operation, matrix, in, out};
    nvcc_shim_sparse call;
    nvcc_shim_sparse_begin(&call, handle, type);
    nvcc_shim_sparse_read_system(&call, &system, description);
    NVCC_SHIM_SPARSE_NEED(&call, solver && solver->analysed && solver->last.matrix.rows == matrix.rows, INVALID_VALUE);
    NVCC_SHIM_SPARSE_NEED(&call, alpha && in.columns >= 0, INVALID_VALUE);
    if (call.status || !matrix.rows || !in.columns)
        return nvcc_shim_sparse_end(&call);
    if (!nvcc_shim_sparse_can_reuse(&call, solver, &system) || !nvcc_shim_sparse_refresh(&call, solver, &system))
        nvcc_shim_sparse_plan(&call, solver, system, alpha);
    if (in.stride)
        NVCC_SHIM_SPARSE_TRY(&call, cusparseSpSM_solve(NVCC_SHIM_SPARSE_SM(&call, solver, alpha)));
    else
        NVCC_SHIM_SPARSE_TRY(&call, cusparseSpSV_solve(NVCC_SHIM_SPARSE_SV(&call, solver, alpha)));
    return nvcc_shim_sparse_end(&call);
}

/* After an analysis only a missing diagonal counts; after a solve, a zero does too. */
NVCC_SHIM_HELPER cusparseStatus_t nvcc_shim_csr_zero_pivot(cusparseHandle_t handle, void *info, int *position) {
    nvcc_shim_sparse_solver *solver = (nvcc_shim_sparse_solver *)info;
    nvcc_shim_sparse call;
    int found = -1;
    nvcc_shim_sparse_begin(&call, handle, solver ? solver->kept.type : CUDA_R_32F);
    NVCC_SHIM_SPARSE_NEED(&call, solver && position, INVALID_VALUE);
    if (!call.status && solver->last.diagonal == CUSPARSE_DIAG_TYPE_NON_UNIT) {
        nvcc_shim_sparse_csr matrix = solver->last.matrix;
        unsigned words = solver->solved ? nvcc_shim_sparse_value_bytes(&call) / 4 : 0;
        unsigned unsigned_bits = nvcc_shim_sparse_is_double(&call) ? ~0u : ~0u >> 1;
        int *first = nvcc_shim_sparse_ints(&call, 1);
        void *arguments[] = {&matrix.rows,    &first,       &matrix.values, &matrix.offsets,
                             &matrix.indices, &matrix.base, &words,         &unsigned_bits};
        nvcc_shim_sparse_fill(&call, first, ~0u, 1);
        nvcc_shim_sparse_launch(&call, "pivot", arguments);
        nvcc_shim_sparse_copy_int(&call, &found, first);
    }
    nvcc_shim_sparse_copy_int(&call, position, &found);
    NVCC_SHIM_SPARSE_NEED(&call, found < 0, ZERO_PIVOT);
    return nvcc_shim_sparse_end(&call);
}
