/* The one stream that NPP kept for the process, and its queries about the device. */
#if !defined(NVCC_SHIM_NPP_CONTEXT_H) && !defined(NVCC_SHIM_OWN_NPP) && !defined(NVCC_SHIM_HIDE_OLD_NAMES) &&          \
    !defined(NPP_PLUS)
#define NVCC_SHIM_NPP_CONTEXT_H
#pragma GCC system_header
#include <nvcc_shim/library_driver.h>

typedef struct {
    cudaStream_t stream;
    unsigned stream_flags;
    char gpu_name[256];
} nvcc_shim_npp_settings;
NVCC_SHIM_PROGRAM_STATE(nvcc_shim_npp_settings, nvcc_shim_npp)

NVCC_SHIM_HELPER int nvcc_shim_npp_attribute(enum cudaDeviceAttr attribute, int device) {
    int found = -1;
    return NVCC_SHIM_DRIVER(get_attribute, (&found, attribute, device)) ? -1 : found;
}

/* Without a device, each number is -1, as the old queries gave. */
NVCC_SHIM_HELPER NppStreamContext nvcc_shim_npp_context(void) {
    const int device = nvcc_shim_enter_driver();
    NppStreamContext context = {0};
    context.hStream = nvcc_shim_npp()->stream;
    context.nStreamFlags = nvcc_shim_npp()->stream_flags;
    context.nCudaDeviceId = device;
    context.nMultiProcessorCount = nvcc_shim_npp_attribute(cudaDevAttrMultiProcessorCount, device);
    context.nMaxThreadsPerMultiProcessor = nvcc_shim_npp_attribute(cudaDevAttrMaxThreadsPerMultiProcessor, device);
    context.nMaxThreadsPerBlock = nvcc_shim_npp_attribute(cudaDevAttrMaxThreadsPerBlock, device);
    context.nSharedMemPerBlock = nvcc_shim_npp_attribute(cudaDevAttrMaxSharedMemoryPerBlock, device);
    context.nCudaDevAttrComputeCapabilityMajor = nvcc_shim_npp_attribute(cudaDevAttrComputeCapabilityMajor, device);
    context.nCudaDevAttrComputeCapabilityMinor = nvcc_shim_npp_attribute(cudaDevAttrComputeCapabilityMinor, device);
    return context;
}

NVCC_SHIM_BEGIN_FALLBACKS

NVCC_SHIM_FALLBACK cudaStream_t(nppGetStream)(void) {
    return nvcc_shim_npp()->stream;
}

NVCC_SHIM_FALLBACK NppStatus(nppSetStream)(cudaStream_t stream) {
    unsigned flags = 0;
    if (nvcc_shim_enter_driver() < 0 || NVCC_SHIM_DRIVER(get_stream_flags, (stream, &flags)))
        return NPP_CUDA_KERNEL_EXECUTION_ERROR;
    nvcc_shim_npp()->stream = stream;
    nvcc_shim_npp()->stream_flags = flags;
    return NPP_SUCCESS;
}

NVCC_SHIM_FALLBACK NppStatus(nppGetStreamContext)(NppStreamContext *context) {
    if (!context)
        return NPP_NULL_POINTER_ERROR;
    *context = nvcc_shim_npp_context();
    return context->nCudaDeviceId < 0 ? NPP_CUDA_KERNEL_EXECUTION_ERROR : NPP_SUCCESS;
}

NVCC_SHIM_FALLBACK int(nppGetGpuNumSMs)(void) {
    return nvcc_shim_npp_context().nMultiProcessorCount;
}

NVCC_SHIM_FALLBACK int(nppGetMaxThreadsPerBlock)(void) {
    return nvcc_shim_npp_context().nMaxThreadsPerBlock;
}

NVCC_SHIM_FALLBACK int(nppGetMaxThreadsPerSM)(void) {
    return nvcc_shim_npp_context().nMaxThreadsPerMultiProcessor;
}

NVCC_SHIM_FALLBACK unsigned(nppGetStreamNumSMs)(void) {
    return nvcc_shim_npp_context().nMultiProcessorCount;
}

NVCC_SHIM_FALLBACK unsigned(nppGetStreamMaxThreadsPerSM)(void) {
    return nvcc_shim_npp_context().nMaxThreadsPerMultiProcessor;
}

NVCC_SHIM_FALLBACK int(nppGetGpuDeviceProperties)(int *threads_per_sm, int *threads_per_block, int *sm_count) {
    const NppStreamContext context = nvcc_shim_npp_context();
    *threads_per_sm = context.nMaxThreadsPerMultiProcessor;
    *threads_per_block = context.nMaxThreadsPerBlock;
    *sm_count = context.nMultiProcessorCount;
    return context.nCudaDeviceId < 0 ? -1 : 0;
}

NVCC_SHIM_FALLBACK const char *(nppGetGpuName)(void) {
    const int device = nvcc_shim_enter_driver();
    nvcc_shim_npp_settings *settings = nvcc_shim_npp();
    return NVCC_SHIM_DRIVER(get_name, (settings->gpu_name, sizeof settings->gpu_name, device)) ? ""
                                                                                               : settings->gpu_name;
}

NVCC_SHIM_END_FALLBACKS
#endif
