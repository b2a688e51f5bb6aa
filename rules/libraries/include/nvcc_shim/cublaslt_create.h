/* CUDA 10's cublasLtMatmulDescCreate took one type, both to compute in and for the scale factors. */
#pragma GCC system_header
#include "fallback.h"

#include <cublasLt.h>

static __inline cublasStatus_t nvcc_shim_create_product(cublasLtMatmulDesc_t *product, cudaDataType_t type) {
    const cublasComputeType_t computed = type == CUDA_R_16F                         ? CUBLAS_COMPUTE_16F
                                         : type == CUDA_R_32I                       ? CUBLAS_COMPUTE_32I
                                         : type == CUDA_R_64F || type == CUDA_C_64F ? CUBLAS_COMPUTE_64F
                                                                                    : CUBLAS_COMPUTE_32F;
    return cublasLtMatmulDescCreate(product, computed, type);
}

#define NVCC_SHIM_SAME_22 0,
#define cublasLtMatmulDescCreate(...)                                                                                  \
    NVCC_SHIM_BY_COUNT(2, nvcc_shim_create_product, cublasLtMatmulDescCreate, __VA_ARGS__)
