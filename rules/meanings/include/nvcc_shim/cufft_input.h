/* Gives an out-of-place inverse real transform in two or three dimensions a copy of its input, which it overwrites. */
#ifndef NVCC_SHIM_CUFFT_INPUT_H
#define NVCC_SHIM_CUFFT_INPUT_H
#pragma GCC system_header
#include <cuda_runtime_api.h>
#include <nvcc_shim/taken_calls.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    size_t bytes; /* of the input; 0 if the plan leaves it alone, or is not known */
    size_t work_bytes;
    cudaStream_t stream;
    void *copy;
} nvcc_shim_fft_plan;

/* By handle. It is weak, so that the program's files share one. */
enum { NVCC_SHIM_FFT_PLANS = 4096 };
__attribute__((__weak__)) nvcc_shim_fft_plan nvcc_shim_fft_plans[NVCC_SHIM_FFT_PLANS];

static __inline nvcc_shim_fft_plan *nvcc_shim_fft_find(cufftHandle handle) {
    return handle >= 0 && handle < NVCC_SHIM_FFT_PLANS ? &nvcc_shim_fft_plans[handle] : 0;
}

static __inline void nvcc_shim_fft_forget(cufftHandle handle) {
    nvcc_shim_fft_plan *plan = nvcc_shim_fft_find(handle);
    if (plan && plan->copy)
        (void)cudaFree(plan->copy);
    if (plan)
        __builtin_memset(plan, 0, sizeof *plan);
}

/* `rows` is the product of all sizes but the last. */
static __inline cufftResult nvcc_shim_fft_note(cufftResult status, const cufftHandle *handle, cufftType type,
                                               size_t rows, int columns) {
    nvcc_shim_fft_plan *plan = status == CUFFT_SUCCESS ? nvcc_shim_fft_find(*handle) : 0;
    if (!plan)
        return status;
    nvcc_shim_fft_forget(*handle);
    if ((type == CUFFT_C2R || type == CUFFT_Z2D) && cufftGetSize(*handle, &plan->work_bytes) == CUFFT_SUCCESS)
        plan->bytes = rows * (size_t)(columns / 2 + 1) * (type == CUFFT_C2R ? 8 : 16);
    return status;
}

/* Null if there is no room for the copy. A file without this header may have given the handle to another plan, which
 * the size of its work area tells. */
static __inline void *nvcc_shim_fft_input(cufftHandle handle, void *input, const void *output) {
    nvcc_shim_fft_plan *plan = nvcc_shim_fft_find(handle);
    size_t work_bytes = 0;
    if (!plan || !plan->bytes || input == output || cufftGetSize(handle, &work_bytes) != CUFFT_SUCCESS ||
        work_bytes != plan->work_bytes)
        return input;
    if (!plan->copy && cudaMalloc(&plan->copy, plan->bytes) != cudaSuccess)
        return 0;
    return cudaMemcpyAsync(plan->copy, input, plan->bytes, cudaMemcpyDefault, plan->stream) == cudaSuccess ? plan->copy
                                                                                                           : 0;
}

NVCC_SHIM_TAKE(cufftResult, cufftPlan2d, (cufftHandle * handle, int x, int y, cufftType type)) {
    return nvcc_shim_fft_note(NVCC_SHIM_REAL(cufftPlan2d)(handle, x, y, type), handle, type, (size_t)x, y);
}

NVCC_SHIM_TAKE(cufftResult, cufftPlan3d, (cufftHandle * handle, int x, int y, int z, cufftType type)) {
    return nvcc_shim_fft_note(NVCC_SHIM_REAL(cufftPlan3d)(handle, x, y, z, type), handle, type, (size_t)x * y, z);
}

/* With a layout of the caller's own, the input was never safe. */
NVCC_SHIM_TAKE(cufftResult, cufftPlanMany,
               (cufftHandle * handle, int rank, int *sizes, int *in_layout, int in_stride, int in_distance,
                int *out_layout, int out_stride, int out_distance, cufftType type, int batch)) {
    const cufftResult status = NVCC_SHIM_REAL(cufftPlanMany)(handle, rank, sizes, in_layout, in_stride, in_distance,
                                                             out_layout, out_stride, out_distance, type, batch);
    size_t rows = in_layout ? 0 : (size_t)batch;
    int i;
    for (i = 0; status == CUFFT_SUCCESS && i + 1 < rank; i++)
        rows *= (size_t)sizes[i];
    return nvcc_shim_fft_note(status, handle, type, rows, status == CUFFT_SUCCESS ? sizes[rank - 1] : 0);
}

NVCC_SHIM_TAKE(cufftResult, cufftSetStream, (cufftHandle handle, cudaStream_t stream)) {
    if (nvcc_shim_fft_find(handle))
        nvcc_shim_fft_find(handle)->stream = stream;
    return NVCC_SHIM_REAL(cufftSetStream)(handle, stream);
}

NVCC_SHIM_TAKE(cufftResult, cufftDestroy, (cufftHandle handle)) {
    nvcc_shim_fft_forget(handle);
    return NVCC_SHIM_REAL(cufftDestroy)(handle);
}

#define NVCC_SHIM_FFT_INVERSE(name, Complex, Real)                                                                     \
    NVCC_SHIM_TAKE(cufftResult, name, (cufftHandle handle, Complex * input, Real * output)) {                          \
        Complex *source = (Complex *)nvcc_shim_fft_input(handle, input, output);                                       \
        return source || !input ? NVCC_SHIM_REAL(name)(handle, source, output) : CUFFT_ALLOC_FAILED;                   \
    }

NVCC_SHIM_FFT_INVERSE(cufftExecC2R, cufftComplex, cufftReal)
NVCC_SHIM_FFT_INVERSE(cufftExecZ2D, cufftDoubleComplex, cufftDoubleReal)

#ifdef __cplusplus
}
#endif
#endif
