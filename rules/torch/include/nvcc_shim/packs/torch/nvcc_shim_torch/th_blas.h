/* TH's matrix products on host memory, in BLAS's column-major convention, done by ATen. */
#pragma once

#include <ATen/ATen.h>
#include <nvcc_shim_torch/th_general.h>

namespace nvcc_shim_torch {

/* The `rows` by `columns` matrix that BLAS would read from this memory. */
template <class T> at::Tensor host_matrix(char transpose, const T *data, int64_t rows, int64_t columns, int64_t lead) {
    bool plain = transpose == 'n' || transpose == 'N';
    return at::from_blob(const_cast<T *>(data), {rows, columns}, {plain ? 1 : lead, plain ? lead : 1},
                         at::TensorOptions(c10::CppTypeToScalarType<T>::value));
}

template <class T>
void host_gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, T alpha, const T *a, int64_t lda, const T *b,
               int64_t ldb, T beta, T *c, int64_t ldc) {
    host_matrix('n', c, m, n, ldc)
        .addmm_(host_matrix(transa, a, m, k, lda), host_matrix(transb, b, k, n, ldb), beta, alpha);
}

/* A vector with a step is a transposed matrix of one row. */
template <class T>
void host_gemv(char transpose, int64_t m, int64_t n, T alpha, const T *a, int64_t lda, const T *x, int64_t incx, T beta,
               T *y, int64_t incy) {
    bool plain = transpose == 'n' || transpose == 'N';
    int64_t rows = plain ? m : n, columns = plain ? n : m;
    host_matrix('t', y, rows, 1, incy)
        .addmm_(host_matrix(transpose, a, rows, columns, lda), host_matrix('t', x, columns, 1, incx), beta, alpha);
}

} // namespace nvcc_shim_torch

#define THFloatBlas_gemm ::nvcc_shim_torch::host_gemm<float>
#define THDoubleBlas_gemm ::nvcc_shim_torch::host_gemm<double>
#define THFloatBlas_gemv ::nvcc_shim_torch::host_gemv<float>
#define THDoubleBlas_gemv ::nvcc_shim_torch::host_gemv<double>
