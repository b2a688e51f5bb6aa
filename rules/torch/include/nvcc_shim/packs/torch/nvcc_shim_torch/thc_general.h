/* THC's state, checks, streams and device memory. PyTorch keeps the state itself now, so THCState holds nothing and
 * any pointer to one will do. */
#pragma once

#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <cuda.h>
#include <cuda_runtime.h>
#include <nvcc_shim_torch/rounding.h>
#include <nvcc_shim_torch/th_general.h>
#include <torch/csrc/api/include/torch/version.h>

struct THCState {};

/* libtorch used to define `THCState *state`. A common symbol yields to the project's definition, even in this file. */
#if defined(NVCC_SHIM_TORCH_STATE) && !defined(__CUDA_ARCH__)
__asm__(".comm state, 8, 8");
#endif

namespace nvcc_shim_torch {

inline void start_cuda() {
#if TORCH_VERSION_MAJOR * 100 + TORCH_VERSION_MINOR >= 206
    at::globalContext().lazyInitDevice(at::kCUDA);
#else
    at::globalContext().lazyInitCUDA();
#endif
}

/* The members that at::Context lost or changed. It adds no data, so the one context can be seen as this type. */
struct Context : at::Context {
    static THCState *getTHCState() {
        static THCState state;
        return &state;
    }
    /* Often called while a module loads, where an exception would end Python on a machine without a GPU. */
    static THCState *lazyInitCUDA() {
        if (at::Context::hasCUDA())
            start_cuda();
        return getTHCState();
    }
    static cudaStream_t getCurrentCUDAStream() {
        return c10::cuda::getCurrentCUDAStream();
    }
    static cudaStream_t getCurrentCUDAStreamOnDevice(int64_t device) {
        return c10::cuda::getCurrentCUDAStream(device);
    }
    static cudaDeviceProp *getCurrentDeviceProperties() {
        return at::cuda::getCurrentDeviceProperties();
    }
};

inline void check_cuda(cudaError_t status, const char *file, int line) {
    if (status == cudaSuccess)
        return;
    /* Left standing, the error would be blamed on PyTorch's next kernel. */
    (void)cudaGetLastError();
    fail(file, line, "", "cuda runtime error (%d) : %s", static_cast<int>(status), cudaGetErrorString(status));
}

inline void warn_of_cuda(cudaError_t status, const char *file, int line) {
    if (status != cudaSuccess)
        fprintf(stderr, "CUDA error at %s:%d: %s\n", file, line, cudaGetErrorString(status));
}

inline void check_library(int status, const char *library, const char *file, int line) {
    if (status)
        fail(file, line, library, " runtime error : status %d", status);
}

} // namespace nvcc_shim_torch

namespace at {
inline ::nvcc_shim_torch::Context &nvcc_shim_global_context() {
    return static_cast<::nvcc_shim_torch::Context &>(globalContext());
}
} // namespace at
#define globalContext() nvcc_shim_global_context()

#ifndef THCudaCheck
#define THCudaCheck(status) ::nvcc_shim_torch::check_cuda(status, __FILE__, __LINE__)
#endif
#ifndef THCudaCheckWarn
#define THCudaCheckWarn(status) ::nvcc_shim_torch::warn_of_cuda(status, __FILE__, __LINE__)
#endif
#ifndef THCublasCheck
#define THCublasCheck(status) ::nvcc_shim_torch::check_library(status, "cublas", __FILE__, __LINE__)
#endif
#ifndef THCusparseCheck
#define THCusparseCheck(status) ::nvcc_shim_torch::check_library(status, "cusparse", __FILE__, __LINE__)
#endif
#ifndef THCAssertSameGPU
#define THCAssertSameGPU(same) NVCC_SHIM_TORCH_REQUIRE(same, "", "arguments are located on different GPUs")
#endif

/* Templates, so that they give way to a project's own functions and cost nothing unless called. */
template <int = 0> cudaStream_t THCState_getCurrentStream(THCState *) {
    return c10::cuda::getCurrentCUDAStream();
}

template <int = 0> cudaStream_t THCState_getCurrentStreamOnDevice(THCState *, int device) {
    return c10::cuda::getCurrentCUDAStream(device);
}

template <int = 0> cublasHandle_t THCState_getCurrentBlasHandle(THCState *) {
    return at::cuda::getCurrentCUDABlasHandle();
}

template <int = 0> cusparseHandle_t THCState_getCurrentSparseHandle(THCState *) {
    return at::cuda::getCurrentCUDASparseHandle();
}

template <int = 0> cudaDeviceProp *THCState_getCurrentDeviceProperties(THCState *) {
    return at::cuda::getCurrentDeviceProperties();
}

template <int = 0> cudaDeviceProp *THCState_getDeviceProperties(THCState *, int device) {
    return at::cuda::getDeviceProperties(device);
}

template <int = 0> void *THCudaMalloc(THCState *, size_t size) {
    nvcc_shim_torch::start_cuda();
    return c10::cuda::CUDACachingAllocator::raw_alloc(size);
}

/* The form of PyTorch 0.4, whose THCudaFree also returned a status. */
template <int = 0> cudaError_t THCudaMalloc(THCState *state, void **memory, size_t size) {
    *memory = THCudaMalloc(state, size);
    return cudaSuccess;
}

template <int = 0> cudaError_t THCudaFree(THCState *, void *memory) {
    c10::cuda::CUDACachingAllocator::raw_delete(memory);
    return cudaSuccess;
}
