/* What CUDA 12 has under another name. */
#pragma GCC system_header

#if NVCC_SHIM_SPARSE_12
#ifndef CUSPARSE_MV_ALG_DEFAULT
NVCC_SHIM_OLD_CONSTANT(cusparseSpMVAlg_t, CUSPARSE_MV_ALG_DEFAULT, CUSPARSE_SPMV_ALG_DEFAULT);
#endif
#ifndef CUSPARSE_COOMV_ALG
NVCC_SHIM_OLD_CONSTANT(cusparseSpMVAlg_t, CUSPARSE_COOMV_ALG, CUSPARSE_SPMV_COO_ALG1);
#endif
#ifndef CUSPARSE_CSRMV_ALG1
NVCC_SHIM_OLD_CONSTANT(cusparseSpMVAlg_t, CUSPARSE_CSRMV_ALG1, CUSPARSE_SPMV_CSR_ALG1);
#endif
#ifndef CUSPARSE_CSRMV_ALG2
NVCC_SHIM_OLD_CONSTANT(cusparseSpMVAlg_t, CUSPARSE_CSRMV_ALG2, CUSPARSE_SPMV_CSR_ALG2);
#endif
#ifndef CUSPARSE_MM_ALG_DEFAULT
NVCC_SHIM_OLD_CONSTANT(cusparseSpMMAlg_t, CUSPARSE_MM_ALG_DEFAULT, CUSPARSE_SPMM_ALG_DEFAULT);
#endif
#ifndef CUSPARSE_COOMM_ALG1
NVCC_SHIM_OLD_CONSTANT(cusparseSpMMAlg_t, CUSPARSE_COOMM_ALG1, CUSPARSE_SPMM_COO_ALG1);
#endif
#ifndef CUSPARSE_COOMM_ALG2
NVCC_SHIM_OLD_CONSTANT(cusparseSpMMAlg_t, CUSPARSE_COOMM_ALG2, CUSPARSE_SPMM_COO_ALG2);
#endif
#ifndef CUSPARSE_COOMM_ALG3
NVCC_SHIM_OLD_CONSTANT(cusparseSpMMAlg_t, CUSPARSE_COOMM_ALG3, CUSPARSE_SPMM_COO_ALG3);
#endif
#ifndef CUSPARSE_CSRMM_ALG1
NVCC_SHIM_OLD_CONSTANT(cusparseSpMMAlg_t, CUSPARSE_CSRMM_ALG1, CUSPARSE_SPMM_CSR_ALG1);
#endif
#ifndef CUSPARSE_CSR2CSC_ALG2
NVCC_SHIM_OLD_CONSTANT(cusparseCsr2CscAlg_t, CUSPARSE_CSR2CSC_ALG2, CUSPARSE_CSR2CSC_ALG1);
#endif

NVCC_SHIM_SPARSE_CALL(cusparseCopyMatDescr)(cusparseMatDescr_t to, cusparseMatDescr_t from) {
    if (!to || !from)
        return CUSPARSE_STATUS_INVALID_VALUE;
    cusparseSetMatType(to, cusparseGetMatType(from));
    cusparseSetMatFillMode(to, cusparseGetMatFillMode(from));
    cusparseSetMatDiagType(to, cusparseGetMatDiagType(from));
    return cusparseSetMatIndexBase(to, cusparseGetMatIndexBase(from));
}

#define NVCC_SHIM_SPARSE_SAMPLED(old, successor, Last)                                                                 \
    NVCC_SHIM_SPARSE_CALL(old)                                                                                         \
    (cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB, const void *alpha,                     \
     cusparseDnMatDescr_t A, cusparseDnMatDescr_t B, const void *beta, cusparseSpMatDescr_t C, cudaDataType type,      \
     Last *last) {                                                                                                     \
        return successor(handle, opA, opB, alpha, A, B, beta, C, type, CUSPARSE_SDDMM_ALG_DEFAULT, last);              \
    }
NVCC_SHIM_SPARSE_SAMPLED(cusparseConstrainedGeMM_bufferSize, cusparseSDDMM_bufferSize, size_t)
NVCC_SHIM_SPARSE_SAMPLED(cusparseConstrainedGeMM, cusparseSDDMM, void)
#endif
