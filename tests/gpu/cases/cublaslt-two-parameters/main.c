#include <cublasLt.h>
#include "../check.h"

int main(void) {
    cublasLtMatmulDesc_t product;
    cudaDataType_t scale;
    size_t written;
    OK(cublasLtMatmulDescCreate(&product, CUDA_R_32F)); /* CUDA 10's form */
    OK(cublasLtMatmulDescGetAttribute(product, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale, sizeof scale, &written));
    return verdict(scale == CUDA_R_32F);
}
