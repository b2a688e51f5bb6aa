/* Runtime API calls that left before CUDA 12, or that had long done nothing. Included after a compile has failed for
 * want of one. */
#if !defined(NVCC_SHIM_RUNTIME_LEGACY_H) && defined(__cplusplus)
#define NVCC_SHIM_RUNTIME_LEGACY_H

#include <cuda_runtime.h>
#include <string.h>

#include "fallback.h"

#if CUDART_VERSION >= 13000
/* They converted for GPUs without double precision. */
NVCC_SHIM_FALLBACK cudaError_t cudaSetDoubleForDevice(double *) {
    return cudaSuccess;
}

NVCC_SHIM_FALLBACK cudaError_t cudaSetDoubleForHost(double *) {
    return cudaSuccess;
}
#endif

#if __cplusplus >= 201103L || defined(_MSC_VER)
#include <vector>

namespace nvcc_shim {
struct pending_launch {
    dim3 grid, block;
    size_t shared_bytes;
    cudaStream_t stream;
    std::vector<char> bytes;
};

/* A stack, since working out one launch's arguments may launch another kernel. */
inline std::vector<pending_launch> &pending_launches() {
    static thread_local std::vector<pending_launch> launches;
    return launches;
}
} // namespace nvcc_shim

inline cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t shared_bytes = 0, cudaStream_t stream = 0) {
    nvcc_shim::pending_launches().push_back({grid, block, shared_bytes, stream, {}});
    return cudaSuccess;
}

inline cudaError_t cudaSetupArgument(const void *argument, size_t size, size_t offset) {
    if (nvcc_shim::pending_launches().empty()) {
        return cudaErrorMissingConfiguration;
    }
    nvcc_shim::pending_launch &launch = nvcc_shim::pending_launches().back();
    if (launch.bytes.size() < offset + size) {
        launch.bytes.resize(offset + size);
    }
    memcpy(launch.bytes.data() + offset, argument, size);
    return cudaSuccess;
}

template <class Argument> cudaError_t cudaSetupArgument(Argument argument, size_t offset) {
    return cudaSetupArgument(&argument, sizeof argument, offset);
}

/* Takes the kernel by its type, which gives the parameters' places: the old call let one cudaSetupArgument cover
 * several parameters. A name or a void pointer therefore does not compile. */
template <class... Parameters> cudaError_t cudaLaunch(void (*kernel)(Parameters...)) {
    if (nvcc_shim::pending_launches().empty()) {
        return cudaErrorMissingConfiguration;
    }
    nvcc_shim::pending_launch launch = nvcc_shim::pending_launches().back();
    nvcc_shim::pending_launches().pop_back();
    const size_t sizes[] = {sizeof(Parameters)..., 0};
    const size_t alignments[] = {alignof(Parameters)..., 1};
    void *arguments[sizeof...(Parameters) + 1] = {};
    size_t offset = 0;
    for (size_t i = 0; sizes[i] != 0; i++) {
        offset = (offset + alignments[i] - 1) / alignments[i] * alignments[i];
        if (offset + sizes[i] > launch.bytes.size()) {
            return cudaErrorInvalidValue;
        }
        arguments[i] = launch.bytes.data() + offset;
        offset += sizes[i];
    }
    return cudaLaunchKernel((const void *)kernel, launch.grid, launch.block, arguments, launch.shared_bytes,
                            launch.stream);
}
#endif

#endif
