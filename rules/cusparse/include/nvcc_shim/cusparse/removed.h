/* The calls that cuSPARSE removed in CUDA 11 and 12, on its generic API. Each header here has one implementation for
 * all data types, and then the old entry points. They are C with no kernels for nvcc, since gcc compiles most users. */
#if !defined(NVCC_SHIM_CUSPARSE_REMOVED_H) && !defined(NVCC_SHIM_OWN_CUSPARSE) &&                                      \
    !defined(NVCC_SHIM_HIDE_OLD_NAMES) && CUSPARSE_VERSION >= 11600
#define NVCC_SHIM_CUSPARSE_REMOVED_H
#pragma GCC system_header
#include <nvcc_shim/library_driver.h>

#define NVCC_SHIM_SPARSE_CALL NVCC_SHIM_FALLBACK cusparseStatus_t
#define NVCC_SHIM_SPARSE_EACH_TYPE(define)                                                                             \
    define(S, float, CUDA_R_32F) define(D, double, CUDA_R_64F) define(C, cuComplex, CUDA_C_32F)                        \
        define(Z, cuDoubleComplex, CUDA_C_64F)
#define NVCC_SHIM_SPARSE_12 (CUSPARSE_VER_MAJOR >= 12)

/* Today's clang warns of deprecated names even in a system header. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
NVCC_SHIM_BEGIN_FALLBACKS
#include <nvcc_shim/cusparse/call.h>
#include <nvcc_shim/cusparse/memory.h>
#include <nvcc_shim/cusparse/kernels.h>
#include <nvcc_shim/cusparse/matrix.h>

#include <nvcc_shim/cusparse/conversions.h>
#include <nvcc_shim/cusparse/products.h>
#include <nvcc_shim/cusparse/solves.h>
#include <nvcc_shim/cusparse/solve_calls.h>
#include <nvcc_shim/cusparse/factors.h>
#include <nvcc_shim/cusparse/hybrid.h>
#include <nvcc_shim/cusparse/sums.h>
#include <nvcc_shim/cusparse/sparse_products.h>
#include <nvcc_shim/cusparse/tridiagonal.h>
#include <nvcc_shim/cusparse/vectors.h>
#include <nvcc_shim/cusparse/renamed.h>
NVCC_SHIM_END_FALLBACKS
#pragma GCC diagnostic pop

#endif
