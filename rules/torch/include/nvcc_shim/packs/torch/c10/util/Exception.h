/* Adds the checks that later releases know only by their TORCH_ names. */
#pragma once
#pragma GCC system_header
#include_next <c10/util/Exception.h>

/* The name is a trace in the preprocessor's output, by which the shim dates code whose macros hide AT_CHECK. */
#ifndef AT_CHECK
enum { nvcc_shim_torch_before_1_5 = 1 };
#define AT_CHECK                                                                                                       \
    if (nvcc_shim_torch_before_1_5)                                                                                    \
    TORCH_CHECK
#endif
#ifndef AT_WARN
#define AT_WARN TORCH_WARN
#endif
#ifndef AT_INDEX_ERROR
#define AT_INDEX_ERROR(...) TORCH_CHECK_INDEX(false, __VA_ARGS__)
#endif
