/* cudaConfigureCall, cudaSetupArgument and cudaLaunch, for C and C++. */
#ifndef NVCC_SHIM_EXPLICIT_LAUNCH_H
#define NVCC_SHIM_EXPLICIT_LAUNCH_H
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include "symbol_lookup.h"
#endif

#ifdef __cplusplus
#define NVCC_SHIM_UNLESS_GIVEN(value) = value
#else
#define NVCC_SHIM_UNLESS_GIVEN(value)
#endif

enum { NVCC_SHIM_ARGUMENT_BYTES = 4096 }; /* the most that a kernel could take */

struct nvcc_shim_launch {
    struct nvcc_shim_launch *outer;
    dim3 grid, block;
    size_t shared_bytes, used;
    cudaStream_t stream;
    char bytes[NVCC_SHIM_ARGUMENT_BYTES];
};

/* A stack, since working out one launch's arguments may launch another kernel. All files share it. */
#ifdef _MSC_VER
__declspec(selectany) __declspec(thread) struct nvcc_shim_launch *nvcc_shim_pending_launch = 0;
#else
__attribute__((weak, visibility("default"))) __thread struct nvcc_shim_launch *nvcc_shim_pending_launch;
#endif

static __inline cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t shared_bytes NVCC_SHIM_UNLESS_GIVEN(0),
                                              cudaStream_t stream NVCC_SHIM_UNLESS_GIVEN(0)) {
    struct nvcc_shim_launch *launch = (struct nvcc_shim_launch *)calloc(1, sizeof *launch);
    if (!launch)
        return cudaErrorMemoryAllocation;
    launch->outer = nvcc_shim_pending_launch;
    launch->grid = grid;
    launch->block = block;
    launch->shared_bytes = shared_bytes;
    launch->stream = stream;
    nvcc_shim_pending_launch = launch;
    return cudaSuccess;
}

static __inline cudaError_t cudaSetupArgument(const void *argument, size_t size, size_t offset) {
    struct nvcc_shim_launch *launch = nvcc_shim_pending_launch;
    if (!launch)
        return cudaErrorMissingConfiguration;
    if (size > sizeof launch->bytes || offset > sizeof launch->bytes - size)
        return cudaErrorInvalidValue;
    memcpy(launch->bytes + offset, argument, size);
    if (launch->used < offset + size)
        launch->used = offset + size;
    return cudaSuccess;
}

/* Gives the place of a kernel's parameter, or a size of 0 after the last. One cudaSetupArgument may cover several
 * parameters, so its calls do not tell. */
typedef cudaError_t (*nvcc_shim_parameter_finder)(const void *kernel, size_t index, size_t *offset, size_t *size);

static __inline cudaError_t nvcc_shim_start_launch(const void *kernel, nvcc_shim_parameter_finder find) {
    struct nvcc_shim_launch *launch = nvcc_shim_pending_launch;
    void *arguments[NVCC_SHIM_ARGUMENT_BYTES + 1];
    size_t count = 0, offset = 0, size = 0;
    cudaError_t status;
    if (!launch)
        return cudaErrorMissingConfiguration;
    nvcc_shim_pending_launch = launch->outer;
    while ((status = find(kernel, count, &offset, &size)) == cudaSuccess && size && offset + size <= launch->used)
        arguments[count++] = launch->bytes + offset;
    if (status == cudaSuccess && size)
        status = cudaErrorInvalidValue;
    if (status == cudaSuccess)
        status = cudaLaunchKernel(kernel, launch->grid, launch->block, arguments, launch->shared_bytes, launch->stream);
    free(launch);
    return status;
}

#if CUDART_VERSION >= 12050
/* Asks the driver, since the runtime would keep the failure after the last parameter as the program's last error. */
static __inline cudaError_t nvcc_shim_ask_driver(const void *kernel, size_t index, size_t *offset, size_t *size) {
    cudaError_t (*ask)(cudaFunction_t, size_t, size_t *, size_t *) = NULL;
    cudaFunction_t function;
    void *address = NULL;
    cudaError_t status = cudaGetFuncBySymbol(&function, kernel);
    if (status == cudaSuccess)
        status = cudaGetDriverEntryPointByVersion("cuFuncGetParamInfo", &address, 12040, cudaEnableDefault, NULL);
    if (status != cudaSuccess || !address)
        return status != cudaSuccess ? status : cudaErrorCallRequiresNewerDriver;
    memcpy(&ask, &address, sizeof address);
    status = ask(function, index, offset, size);
    if (status == cudaErrorInvalidValue)
        *size = 0;
    return status == cudaErrorInvalidValue ? cudaSuccess : status;
}

static __inline cudaError_t cudaLaunch(const void *kernel) {
    return nvcc_shim_start_launch(kernel, nvcc_shim_ask_driver);
}

#ifdef __linux__
static __inline cudaError_t nvcc_shim_launch_text(const char *text) {
    return cudaLaunch(nvcc_shim_kernel_named(text));
}

#ifdef __cplusplus
static inline cudaError_t cudaLaunch(const char *text) {
    return nvcc_shim_launch_text(text);
}
#else
#define cudaLaunch(kernel)                                                                                             \
    (__extension__ _Generic((kernel), char *: nvcc_shim_launch_text, const char *: nvcc_shim_launch_text,              \
                            default: cudaLaunch)(kernel))
#endif
#endif
#endif

#ifdef __cplusplus
template <class Argument> cudaError_t cudaSetupArgument(Argument argument, size_t offset) {
    return cudaSetupArgument(&argument, sizeof argument, offset);
}

#if __cplusplus >= 201103L || defined(_MSC_VER)
/* A kernel's type gives the same answer, on every toolkit. */
template <class... Parameters>
cudaError_t nvcc_shim_ask_type(const void *, size_t index, size_t *offset, size_t *size) {
    const size_t sizes[] = {sizeof(Parameters)..., 0};
    const size_t alignments[] = {alignof(Parameters)..., 1};
    *offset = 0;
    for (size_t i = 0; i < index; i++)
        *offset = (*offset + sizes[i] + alignments[i + 1] - 1) / alignments[i + 1] * alignments[i + 1];
    *size = sizes[index];
    return cudaSuccess;
}

template <class... Parameters> cudaError_t cudaLaunch(void (*kernel)(Parameters...)) {
    return nvcc_shim_start_launch((const void *)kernel, nvcc_shim_ask_type<Parameters...>);
}
#elif CUDART_VERSION >= 12050
template <class Kernel> cudaError_t cudaLaunch(Kernel *kernel) {
    return cudaLaunch((const void *)kernel);
}
#endif
#endif

#endif
