/* THC's wrappers of cuBLAS, on PyTorch's handle and so on its current stream. */
#pragma once

#include <c10/util/Half.h>
#include <nvcc_shim_torch/thc_general.h>

namespace nvcc_shim_torch {

inline int blas_size(int64_t size) {
    if (size > INT_MAX || size < INT_MIN)
        THError("cuBLAS takes sizes up to %d, not %lld", INT_MAX, static_cast<long long>(size));
    return static_cast<int>(size);
}

inline cublasOperation_t blas_operation(char letter) {
    if (!letter || !strchr("nNtTcC", letter))
        THError("trans must be one of: t, n, c");
    return strchr("nN", letter) ? CUBLAS_OP_N : strchr("tT", letter) ? CUBLAS_OP_T : CUBLAS_OP_C;
}

/* The leading dimension for an operand of `rows` by `columns`. A single stored column never uses it, and a tensor's
 * stride is arbitrary there, but cuBLAS still checks it. */
inline int blas_lead(char transpose, int64_t rows, int64_t columns, int64_t lead) {
    bool plain = blas_operation(transpose) == CUBLAS_OP_N;
    int64_t height = plain ? rows : columns, width = plain ? columns : rows;
    return blas_size(width > 1 ? lead : height > 1 ? height : 1);
}

} // namespace nvcc_shim_torch

/* Each wrapper is a template, so that it gives way to a project's own function and costs nothing unless called. */
#define NVCC_SHIM_TORCH_GEMM_START                                                                                     \
    using namespace nvcc_shim_torch;                                                                                   \
    const cublasHandle_t handle = at::cuda::getCurrentCUDABlasHandle();                                                \
    const cublasOperation_t opa = blas_operation(transa), opb = blas_operation(transb);                                \
    const int lead_a = blas_lead(transa, m, k, lda), lead_b = blas_lead(transb, k, n, ldb),                            \
              lead_c = blas_lead('n', m, n, ldc)

#define NVCC_SHIM_TORCH_BLAS(T, letter)                                                                                \
    template <int = 0>                                                                                                 \
    void THCudaBlas_##letter##gemm(THCState *, char transa, char transb, int64_t m, int64_t n, int64_t k, T alpha,     \
                                   const T *a, int64_t lda, const T *b, int64_t ldb, T beta, T *c, int64_t ldc) {      \
        NVCC_SHIM_TORCH_GEMM_START;                                                                                    \
        THCublasCheck(cublas##letter##gemm(handle, opa, opb, blas_size(m), blas_size(n), blas_size(k), &alpha, a,      \
                                           lead_a, b, lead_b, &beta, c, lead_c));                                      \
    }                                                                                                                  \
    template <int = 0>                                                                                                 \
    void THCudaBlas_##letter##gemmBatched(THCState *, char transa, char transb, int64_t m, int64_t n, int64_t k,       \
                                          T alpha, const T *a[], int64_t lda, const T *b[], int64_t ldb, T beta,       \
                                          T *c[], int64_t ldc, int64_t count) {                                        \
        NVCC_SHIM_TORCH_GEMM_START;                                                                                    \
        THCublasCheck(cublas##letter##gemmBatched(handle, opa, opb, blas_size(m), blas_size(n), blas_size(k), &alpha,  \
                                                  a, lead_a, b, lead_b, &beta, c, lead_c, blas_size(count)));          \
    }                                                                                                                  \
    template <int = 0>                                                                                                 \
    void THCudaBlas_##letter##gemmStridedBatched(THCState *, char transa, char transb, int64_t m, int64_t n,           \
                                                 int64_t k, T alpha, const T *a, int64_t lda, int64_t step_a,          \
                                                 const T *b, int64_t ldb, int64_t step_b, T beta, T *c, int64_t ldc,   \
                                                 int64_t step_c, int64_t count) {                                      \
        NVCC_SHIM_TORCH_GEMM_START;                                                                                    \
        THCublasCheck(cublas##letter##gemmStridedBatched(handle, opa, opb, blas_size(m), blas_size(n), blas_size(k),   \
                                                         &alpha, a, lead_a, step_a, b, lead_b, step_b, &beta, c,       \
                                                         lead_c, step_c, blas_size(count)));                           \
    }                                                                                                                  \
    template <int = 0>                                                                                                 \
    void THCudaBlas_##letter##gemv(THCState *, char transpose, int64_t m, int64_t n, T alpha, const T *a, int64_t lda, \
                                   const T *x, int64_t incx, T beta, T *y, int64_t incy) {                             \
        using namespace nvcc_shim_torch;                                                                               \
        THCublasCheck(cublas##letter##gemv(at::cuda::getCurrentCUDABlasHandle(), blas_operation(transpose),            \
                                           blas_size(m), blas_size(n), &alpha, a, blas_lead('n', m, n, lda), x,        \
                                           blas_size(incx), &beta, y, blas_size(incy)));                               \
    }                                                                                                                  \
    template <int = 0>                                                                                                 \
    void THCudaBlas_##letter##ger(THCState *, int64_t m, int64_t n, T alpha, const T *x, int64_t incx, const T *y,     \
                                  int64_t incy, T *a, int64_t lda) {                                                   \
        using namespace nvcc_shim_torch;                                                                               \
        THCublasCheck(cublas##letter##ger(at::cuda::getCurrentCUDABlasHandle(), blas_size(m), blas_size(n), &alpha, x, \
                                          blas_size(incx), y, blas_size(incy), a, blas_lead('n', m, n, lda)));         \
    }                                                                                                                  \
    template <int = 0>                                                                                                 \
    T THCudaBlas_##letter##dot(THCState *, int64_t n, const T *x, int64_t incx, const T *y, int64_t incy) {            \
        using namespace nvcc_shim_torch;                                                                               \
        T sum = 0;                                                                                                     \
        THCublasCheck(cublas##letter##dot(at::cuda::getCurrentCUDABlasHandle(), blas_size(n), x, blas_size(incx), y,   \
                                          blas_size(incy), &sum));                                                     \
        return sum;                                                                                                    \
    }

NVCC_SHIM_TORCH_BLAS(float, S)
NVCC_SHIM_TORCH_BLAS(double, D)

/* THC stored halves but summed floats. */
template <int = 0>
void THCudaBlas_Hgemm(THCState *, char transa, char transb, int64_t m, int64_t n, int64_t k, c10::Half alpha,
                      const c10::Half *a, int64_t lda, const c10::Half *b, int64_t ldb, c10::Half beta, c10::Half *c,
                      int64_t ldc) {
    NVCC_SHIM_TORCH_GEMM_START;
    const float scales[] = {alpha, beta};
    THCublasCheck(cublasSgemmEx(handle, opa, opb, blas_size(m), blas_size(n), blas_size(k), &scales[0], a, CUDA_R_16F,
                                lead_a, b, CUDA_R_16F, lead_b, &scales[1], c, CUDA_R_16F, lead_c));
}

#undef NVCC_SHIM_TORCH_BLAS
#undef NVCC_SHIM_TORCH_GEMM_START
