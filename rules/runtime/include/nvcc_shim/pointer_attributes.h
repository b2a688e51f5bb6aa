/* cudaPointerAttributes::memoryType and isManaged, which CUDA 11.0 removed. Code that reads them also relies on the
 * call failing for ordinary host memory, as it did until then. Included after a compile has failed for want of them. */
#if !defined(NVCC_SHIM_POINTER_ATTRIBUTES_H) && defined(__cplusplus)
#define NVCC_SHIM_POINTER_ATTRIBUTES_H

#include <cuda_runtime.h>

struct nvcc_shim_pointer_attributes : cudaPointerAttributes {
    enum cudaMemoryType memoryType;
    int isManaged;
};

inline cudaError_t cudaPointerGetAttributes(nvcc_shim_pointer_attributes *attributes, const void *pointer) {
    const cudaError_t status = cudaPointerGetAttributes(static_cast<cudaPointerAttributes *>(attributes), pointer);
    if (status != cudaSuccess) {
        return status;
    }
    attributes->isManaged = attributes->type == cudaMemoryTypeManaged;
    attributes->memoryType = attributes->isManaged ? cudaMemoryTypeDevice : attributes->type;
    return attributes->type == cudaMemoryTypeUnregistered ? cudaErrorInvalidValue : cudaSuccess;
}

#define cudaPointerAttributes nvcc_shim_pointer_attributes

#endif
