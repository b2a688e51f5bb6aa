/* TH's checks and host memory. The checks take printf formats, and reach Python as RuntimeError. */
#pragma once

/* Sources count on these, which TH included. */
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <c10/util/Exception.h>
#include <stdexcept>
#include <string>

namespace nvcc_shim_torch {

[[noreturn]] inline void fail(const char *file, int line, const std::string &lead, const char *format, ...) {
    char message[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    throw std::runtime_error(lead + message + " at " + file + ":" + std::to_string(line));
}

} // namespace nvcc_shim_torch

#ifndef THError
#define THError(...) ::nvcc_shim_torch::fail(__FILE__, __LINE__, "", __VA_ARGS__)
#endif

#define NVCC_SHIM_TORCH_REQUIRE(condition, lead, ...)                                                                  \
    ((condition) ? (void)0 : ::nvcc_shim_torch::fail(__FILE__, __LINE__, lead, __VA_ARGS__))

#ifndef THArgCheck
#define THArgCheck(condition, position, ...)                                                                           \
    NVCC_SHIM_TORCH_REQUIRE(condition, "invalid argument " + ::std::to_string(position) + ": ", __VA_ARGS__)
#endif
#ifndef THAssertMsg
#define THAssertMsg(condition, ...)                                                                                    \
    NVCC_SHIM_TORCH_REQUIRE(condition, "Assertion `" #condition "' failed. ", __VA_ARGS__)
#endif
#ifndef THAssert
#define THAssert(condition) NVCC_SHIM_TORCH_REQUIRE(condition, "Assertion `" #condition "' failed.", "")
#endif

#ifndef THMin
#define THMin(a, b) ((a) < (b) ? (a) : (b))
#endif
#ifndef THMax
#define THMax(a, b) ((a) > (b) ? (a) : (b))
#endif

inline void THFree(void *memory) {
    free(memory);
}

inline void *THAlloc(ptrdiff_t size) {
    enum { ALIGNMENT = 64 };
    void *memory = nullptr;
    if (size < 0 || (size && posix_memalign(&memory, ALIGNMENT, size)))
        THError("cannot allocate %td bytes", size);
    return memory;
}
