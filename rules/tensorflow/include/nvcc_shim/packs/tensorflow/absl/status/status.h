/* TensorFlow's Status is now Abseil's, which has no OK(). The member gets in beside one that is declared there. */
#pragma once
#pragma GCC system_header

#define NVCC_SHIM_FIRST_IgnoreError()                                                                                  \
    IgnoreError() const;                                                                                               \
    static Status OK() {                                                                                               \
        return Status();                                                                                               \
    }                                                                                                                  \
    void nvcc_shim_unused()
#pragma push_macro("IgnoreError")
#define IgnoreError() _Pragma("pop_macro(\"IgnoreError\")") NVCC_SHIM_FIRST_IgnoreError()
#include_next <absl/status/status.h>
