/* The C forms, in a file that the host compiler builds without nvcc. */
#include <cuda_runtime_api.h>

int bind_from_c(const struct textureReference *reference, cudaArray_t array);

int bind_from_c(const struct textureReference *reference, cudaArray_t array) {
    struct cudaChannelFormatDesc desc;
    cudaGetChannelDesc(&desc, array);
    return (int)cudaBindTextureToArray(reference, array, &desc);
}
