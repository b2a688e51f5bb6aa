// Runs the suite. This file declares no reference, so it is built as modern code.
#include "suite.h"

static void *result_memory;
static char *noise_memory;

void *results() {
    return result_memory;
}

char *noise() {
    return noise_memory;
}

static void allocate() {
    static unsigned char bytes[NoiseBytes];
    unsigned state = 1;
    for (int i = 0; i < NoiseBytes; i++) {
        state = state * 1664525u + 1013904223u;
        bytes[i] = (unsigned char)(state >> 24);
        if (i % 2) // the high byte of a half or a float: keep its exponent moderate
            bytes[i] = (unsigned char)((bytes[i] & 0x83) | 0x3c);
    }
    cudaMalloc(&noise_memory, NoiseBytes);
    cudaMemcpy(noise_memory, bytes, NoiseBytes, cudaMemcpyHostToDevice);
    cudaMalloc(&result_memory, ResultBytes);
    cudaMemset(result_memory, 0, ResultBytes);
}

void report(const char *label, int variant) {
    static unsigned words[ResultBytes / 4];
    const cudaError_t launch = cudaGetLastError(), run = cudaDeviceSynchronize();
    cudaMemcpy(words, result_memory, ResultBytes, cudaMemcpyDeviceToHost);
    cudaMemset(result_memory, 0, ResultBytes);
    cudaDeviceSynchronize();
    unsigned long long hash = 0;
    for (int i = 0; i < ResultBytes / 4; i++)
        hash = (hash ^ words[i]) * 1099511628211ull + (hash >> 32);
    printf("%s/%d: errors %d %d, bits %08x %08x, hash %016llx\n", label, variant, launch, run, words[0], words[1],
           hash);
}

void report_status(const char *label, cudaError_t status) {
    printf("%s: status %d, last error %s\n", label, status, cudaGetLastError() == cudaSuccess ? "clear" : "set");
}

static void fill(cudaArray_t array, int seed) {
    cudaChannelFormatDesc desc;
    cudaMemcpy3DParms copy = {};
    cudaArrayGetInfo(&desc, &copy.extent, NULL, array);
    copy.extent.height += !copy.extent.height;
    copy.extent.depth += !copy.extent.depth;
    const size_t row = copy.extent.width * (size_t)(desc.x + desc.y + desc.z + desc.w) / 8;
    copy.srcPtr = make_cudaPitchedPtr(noise_memory + 4096 * seed, row, copy.extent.width, copy.extent.height);
    copy.dstArray = array;
    copy.kind = cudaMemcpyDeviceToDevice;
    cudaMemcpy3D(&copy);
}

cudaArray_t noisy_array(cudaChannelFormatDesc desc, cudaExtent extent, unsigned flags) {
    cudaArray_t array = NULL;
    cudaMalloc3DArray(&array, &desc, extent, flags);
    fill(array, 0);
    return array;
}

cudaMipmappedArray_t noisy_mipmaps(cudaChannelFormatDesc desc, cudaExtent extent, unsigned flags) {
    const unsigned levels = 4;
    cudaMipmappedArray_t mipmaps = NULL;
    cudaMallocMipmappedArray(&mipmaps, &desc, extent, levels, flags);
    for (unsigned level = 0; level < levels; level++) {
        cudaArray_t array = NULL;
        cudaGetMipmappedArrayLevel(&array, mipmaps, level);
        fill(array, (int)level);
    }
    return mipmaps;
}

int main() {
    setvbuf(stdout, NULL, _IOLBF, 0);
    allocate();
    if (cudaGetLastError() != cudaSuccess)
        return 1;
    test_declarations();
    test_meaning();
    cudaDeviceReset(); // the two tests are repeated, to show that this drops the bindings and that new ones work
    allocate();
    test_declarations();
    test_meaning();
    test_fetches();
    test_texel_types();
    test_surfaces();
    test_errors();
    // Driver 580 corrupts its heap when it tears down a context that has run test_fetches(), under CUDA 11.8 too.
    _Exit(cudaDeviceSynchronize() != cudaSuccess);
}
