// Calls that the old runtime refused, or surprisingly allowed.
#include "suite.h"

static texture<int> integers;
static texture<float> floats;
static texture<int, 2> integer_image;
static texture<float, 2> image;
static texture<uchar4, 2, cudaReadModeNormalizedFloat> colours;
static surface<void, 2> target;

#define SAMPLE(image) tex2D(image, coordinate(0) * 8, coordinate(1) * 8)
#define READER(name, value)                                                                                            \
    static __global__ void read_##name(float *out) {                                                                   \
        out[threadIdx.x] = (float)(value);                                                                             \
    }

READER(integers, tex1Dfetch(integers, threadIdx.x))
READER(floats, tex1Dfetch(floats, threadIdx.x))
READER(integer_image, SAMPLE(integer_image))
READER(image, SAMPLE(image))
READER(colours, SAMPLE(colours).x)
READER(target, surf2Dread<int>(target, 4, 4))

static void read_if_bound(const char *label, cudaError_t status, void (*read)(float *)) {
    report_status(label, status);
    if (status != cudaSuccess)
        return; // a fetch from an unbound reference may fault
    read<<<1, Threads>>>((float *)results());
    report("  then read");
}

#define THEN(name, call) read_if_bound(#call, (call), read_##name)

static const cudaExtent square = {8, 8, 0};
static const cudaChannelFormatDesc float_desc = {32, 0, 0, 0, cudaChannelFormatKindFloat};
static const cudaChannelFormatDesc int_desc = {32, 0, 0, 0, cudaChannelFormatKindSigned};

static __device__ int in_module[256] = {1, 2, 3};

static void test_other_memory() {
    size_t offset;
    void *memory, *mapped;
    cudaGetSymbolAddress(&memory, in_module);
    STATUS(cudaBindTexture(&offset, integers, memory, sizeof in_module));
    cudaHostAlloc(&memory, 4096, cudaHostAllocMapped);
    memset(memory, 1, 4096);
    cudaHostGetDevicePointer(&mapped, memory, 0);
    THEN(integers, cudaBindTexture(&offset, integers, mapped, 4096));
    cudaMallocManaged(&memory, 4096);
    memset(memory, 2, 4096);
    THEN(integers, cudaBindTexture(&offset, integers, memory, 4096));
    cudaMalloc(&memory, (size_t)3 << 30); // more texels than a texture can have
    cudaMemset(memory, 3, 4096);
    THEN(integers, cudaBindTexture(&offset, integers, memory));
    THEN(integers, cudaBindTexture(&offset, integers, memory, (size_t)3 << 30));
    cudaFree(memory);
    THEN(integers, cudaBindTexture(&offset, integers, noise()));
}

static void test_linear() {
    size_t offset;
    int on_host[4];
    THEN(integers, cudaBindTexture(NULL, integers, noise(), 512));
    THEN(integers, cudaBindTexture(NULL, integers, noise() + 4, 512));
    THEN(integers, cudaBindTexture(&offset, integers, noise() + 2, 512));
    STATUS(cudaBindTexture(NULL, integers, noise(), 0));
    THEN(integers, cudaBindTexture(NULL, integers, noise(), 510));
    STATUS(cudaBindTexture(NULL, integers, NULL, 512));
    STATUS(cudaBindTexture(NULL, integers, NULL, 0));
    STATUS(cudaBindTexture(&offset, integers, on_host, 16));
    THEN(integers, cudaBindTexture(NULL, integers, noise() + NoiseBytes - 512, 1024));
    THEN(integers, cudaBindTexture(NULL, integers, noise(), (size_t)1 << 40));
    THEN(integers, cudaBindTexture(NULL, integers, noise(), float_desc));
    THEN(integers, cudaBindTexture(NULL, integers, noise(), cudaCreateChannelDesc<unsigned>()));
    THEN(integers, cudaBindTexture(NULL, integers, noise(), cudaCreateChannelDesc<short>()));
    THEN(integers, cudaBindTexture(NULL, integers, noise(), cudaCreateChannelDesc<int2>()));
    THEN(floats, cudaBindTexture(NULL, floats, noise(), cudaCreateChannelDesc<float3>()));
    THEN(floats, cudaBindTexture(NULL, floats, noise(), cudaCreateChannelDesc<double>()));
    STATUS(cudaBindTexture(NULL, image, noise(), 512));
    THEN(integers, cudaBindTexture(NULL, integers, noise(), 512));
    STATUS(cudaBindTexture(NULL, integers, noise() + 4, 512));
    STATUS(cudaGetTextureAlignmentOffset(&offset, integers));
    STATUS(cudaGetTextureAlignmentOffset(NULL, integers));
    test_other_memory();
    STATUS(cudaUnbindTexture(integers));
    STATUS(cudaUnbindTexture(integers));
    STATUS(cudaGetTextureAlignmentOffset(&offset, integers));
}

static void test_planes_and_arrays() {
    size_t offset;
    THEN(image, cudaBindTexture2D(NULL, image, noise(), 8, 8, 512));
    THEN(image, cudaBindTexture2D(NULL, image, noise() + 32, 8, 8, 512));
    THEN(image, cudaBindTexture2D(&offset, image, noise() + 32, 8, 8, 32));
    THEN(image, cudaBindTexture2D(NULL, image, noise(), 8, 8, 36));
    THEN(image, cudaBindTexture2D(NULL, image, noise(), 7, 1, 28));
    THEN(image, cudaBindTexture2D(NULL, image, noise(), 0, 8, 512));
    THEN(image, cudaBindTexture2D(NULL, image, noise(), 8, 0, 512));
    THEN(image, cudaBindTexture2D(NULL, image, noise(), int_desc, 8, 8, 512));
    THEN(image, cudaBindTextureToArray(image, noisy_array(float_desc, square)));
    STATUS(cudaGetTextureAlignmentOffset(&offset, image));
    THEN(image, cudaBindTextureToArray(image, noisy_array(int_desc, square)));
    THEN(image, cudaBindTextureToArray(image, noisy_array(int_desc, square), float_desc));
    THEN(image, cudaBindTextureToArray(image, noisy_array(float_desc, square), int_desc));
    THEN(image, cudaBindTextureToArray(image, noisy_array(cudaCreateChannelDescHalf(), square), float_desc));
    THEN(image, cudaBindTextureToArray(image, noisy_array(cudaCreateChannelDesc<float4>(), square)));
    STATUS(cudaBindTextureToArray(image, noisy_array(float_desc, make_cudaExtent(8, 0, 0))));
    THEN(image, cudaBindTextureToArray(image, NULL, float_desc));
    THEN(image, cudaBindTextureToMipmappedArray(image, NULL, float_desc));
    THEN(image, cudaBindTextureToMipmappedArray(image, noisy_mipmaps(int_desc, square, 0)));
    THEN(colours, cudaBindTextureToArray(colours, noisy_array(cudaCreateChannelDesc<ushort4>(), square)));
    THEN(colours, cudaBindTextureToArray(colours, noisy_array(cudaCreateChannelDesc<float4>(), square)));
    THEN(colours, cudaBindTextureToArray(colours, noisy_array(cudaCreateChannelDescHalf4(), square)));
    cudaUnbindTexture(colours);
    STATUS(cudaBindSurfaceToArray(target, noisy_array(int_desc, square)));
    STATUS(cudaBindTexture2D(NULL, image, NULL, 8, 8, 512));
    STATUS(cudaBindSurfaceToArray(target, NULL, int_desc));
    STATUS(cudaBindSurfaceToArray(target, noisy_array(int_desc, square, cudaArraySurfaceLoadStore), float_desc));
}

static void test_samplers() {
    integer_image.filterMode = integers.filterMode = cudaFilterModeLinear;
    THEN(integers, cudaBindTexture(NULL, integers, noise()));
    cudaUnbindTexture(integers);
    THEN(integer_image, cudaBindTextureToArray(integer_image, noisy_array(int_desc, square)));
    THEN(floats, cudaBindTexture(NULL, floats, noise()));
    integer_image.filterMode = integers.filterMode = cudaFilterModePoint;
    THEN(integer_image, cudaSuccess);
    integer_image.filterMode = cudaFilterModeLinear;
    THEN(integer_image, cudaSuccess);
    THEN(floats, cudaUnbindTexture(integer_image));
    integer_image.filterMode = cudaFilterModePoint;

    const cudaChannelFormatDesc declared = colours.channelDesc;
    colours.channelDesc = cudaCreateChannelDesc<int4>();
    THEN(colours, cudaBindTextureToArray(colours, noisy_array(colours.channelDesc, square)));
    colours.channelDesc = cudaCreateChannelDesc<float4>();
    THEN(colours, cudaBindTextureToArray(colours, noisy_array(colours.channelDesc, square)));
    colours.channelDesc = declared;
    cudaUnbindTexture(colours);
}

static void test_unknown_references() {
    const textureReference stranger = textureReference(), *found = NULL;
    const surfaceReference *found_surface = NULL;
    STATUS(cudaBindTexture(NULL, &stranger, noise(), &int_desc, 512));
    STATUS(cudaUnbindTexture(&stranger));
    STATUS(cudaUnbindTexture(NULL));
    STATUS(cudaGetTextureReference(&found, &stranger));
    STATUS(cudaGetSurfaceReference(&found_surface, &stranger));
    STATUS(cudaGetSurfaceReference(&found_surface, &target));
    THEN(target,
         cudaBindSurfaceToArray(found_surface, noisy_array(int_desc, square, cudaArraySurfaceLoadStore), &int_desc));
}

void test_errors() {
    test_linear();
    test_planes_and_arrays();
    test_samplers();
    test_unknown_references();
}
