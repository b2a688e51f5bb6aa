// Every texel type and read mode, fetched, sampled and gathered.
#include "suite.h"

// A result's size is part of the answer, so each gets a slot of 16 bytes that is otherwise zero.
template <class T> static __device__ void store(uint4 *out, int slot, T value) {
    *(T *)&out[slot * Threads + threadIdx.x] = value;
}

template <class T, cudaTextureReadMode mode>
static __device__ void read_all(uint4 *out, texture<T, 1, mode> line, texture<T, 2, mode> image, int last_channel) {
    const float x = coordinate(0) * 8, y = coordinate(1) * 8;
    store(out, 0, tex1Dfetch(line, threadIdx.x));
    store(out, 1, tex2D(image, x, y));
    store(out, 2, tex2Dgather(image, x, y));
    store(out, 3, tex2Dgather(image, x, y, last_channel));
}

template <class T, cudaTextureReadMode mode>
static void test_type(const char *label, texture<T, 1, mode> &line, texture<T, 2, mode> &image, void (*kernel)(uint4 *),
                      cudaChannelFormatDesc desc) {
    cudaBindTexture(NULL, line, noise(), desc);
    cudaBindTextureToArray(image, noisy_array(desc, make_cudaExtent(8, 8, 0), cudaArrayTextureGather), desc);
    const bool reads_floats = mode == cudaReadModeNormalizedFloat || desc.f == cudaChannelFormatKindFloat;
    for (int variant = 0; variant < (reads_floats ? 3 : 1); variant++) {
        image.filterMode = variant == 1 ? cudaFilterModeLinear : cudaFilterModePoint;
        image.sRGB = variant == 2 && desc.x == 8 && desc.f == cudaChannelFormatKindUnsigned;
        kernel<<<1, Threads>>>((uint4 *)results());
        report(label, variant);
    }
}

#define DECLARE(T, mode, channels)                                                                                     \
    texture<T, 1, cudaReadMode##mode> line_##T##mode;                                                                  \
    texture<T, 2, cudaReadMode##mode> image_##T##mode;                                                                 \
    __global__ void read_##T##mode(uint4 *out) {                                                                       \
        read_all(out, line_##T##mode, image_##T##mode, (channels)-1);                                                  \
    }
#define TEST_AS(T, mode, desc) test_type(#T " " #mode, line_##T##mode, image_##T##mode, read_##T##mode, desc);
#define TEST(T, mode, channels) TEST_AS(T, mode, cudaCreateChannelDesc<T>())

typedef signed char schar;
typedef unsigned char uchar;
#define FAMILY(DO, T, mode) DO(T, mode, 1) DO(T##1, mode, 1) DO(T##2, mode, 2) DO(T##4, mode, 4)
#define NARROW(DO, mode)                                                                                               \
    DO(schar, mode, 1) FAMILY(DO, char, mode) FAMILY(DO, uchar, mode) FAMILY(DO, short, mode) FAMILY(DO, ushort, mode)
#define WIDE(DO) FAMILY(DO, int, ElementType) FAMILY(DO, uint, ElementType) FAMILY(DO, float, ElementType)
#define ALL_TYPES(DO) NARROW(DO, ElementType) NARROW(DO, NormalizedFloat) WIDE(DO)

ALL_TYPES(DECLARE)

void test_texel_types() {
    ALL_TYPES(TEST)
    TEST_AS(float, ElementType, cudaCreateChannelDescHalf())
    TEST_AS(float4, ElementType, cudaCreateChannelDescHalf4())
}
