// Every shape and fetch, under every filter, address mode and kind of coordinate.
#include "suite.h"

enum { Side = 16, Samplers = 16 };

static void choose_sampler(textureReference &sampler, int variant) {
    sampler.normalized = variant & 1;
    sampler.filterMode = variant & 2 ? cudaFilterModeLinear : cudaFilterModePoint;
    for (int axis = 0; axis < 3; axis++)
        sampler.addressMode[axis] = (cudaTextureAddressMode)((variant / 4 + axis) % 4);
}

static void choose_mipmap_sampler(textureReference &sampler, int variant) {
    choose_sampler(sampler, variant | 1);
    sampler.mipmapFilterMode = variant & 1 ? cudaFilterModeLinear : cudaFilterModePoint;
    sampler.mipmapLevelBias = variant & 4 ? 0.5f : 0.0f;
    sampler.minMipmapLevelClamp = variant & 8 ? 0.75f : 0.0f;
    sampler.maxMipmapLevelClamp = (float)(variant % 5);
    sampler.maxAnisotropy = variant % 3 * 4;
    sampler.disableTrilinearOptimization = variant % 7 == 3;
}

typedef void (*Kernel)(float *, float);

static void sweep(const char *label, textureReference &sampler, Kernel kernel,
                  void (*choose)(textureReference &, int)) {
    for (int variant = 0; variant < Samplers; variant++) {
        choose(sampler, variant);
        kernel<<<1, Threads>>>((float *)results(), sampler.normalized ? 1.0f : (float)Side);
        report(label, variant);
    }
}

template <int type>
static void test_shape(const char *label, texture<float, type> &image, Kernel kernel, int height, int depth,
                       unsigned flags) {
    const cudaExtent extent = make_cudaExtent(Side, height, depth);
    STATUS(cudaBindTextureToArray(image, noisy_array(image.channelDesc, extent, flags)));
    sweep(label, image, kernel, choose_sampler);
    STATUS(cudaBindTextureToMipmappedArray(image, noisy_mipmaps(image.channelDesc, extent, flags)));
    sweep(label, image, kernel, choose_mipmap_sampler);
    STATUS(cudaBindTextureToMipmappedArray(image, noisy_mipmaps(image.channelDesc, extent, flags), image.channelDesc));
    sweep(label, image, kernel, choose_sampler);
    STATUS(cudaUnbindTexture(image));
}

#define X (coordinate(0) * scale)
#define Y (coordinate(1) * scale)
#define Z (coordinate(2) * scale)
#define LAYER (int)(threadIdx.x % 3)
#define SLOPE(axis) (coordinate(axis) / 4)
#define SLOPE_1D(axis) SLOPE(axis)
#define SLOPE_2D(axis) make_float2(SLOPE(axis), SLOPE((axis) + 2))
#define SLOPE_3D(axis) make_float4(SLOPE(axis), SLOPE((axis) + 2), SLOPE((axis) + 4), 0)

#define SHAPE(shape, slope, ...)                                                                                       \
    texture<float, cudaTextureType##shape> image##shape;                                                               \
    __global__ void sample##shape(float *out, float scale) {                                                           \
        out[threadIdx.x] = tex##shape(image##shape, __VA_ARGS__);                                                      \
        out[threadIdx.x + Threads] = tex##shape##Lod(image##shape, __VA_ARGS__, coordinate(3) * 3);                    \
        out[threadIdx.x + 2 * Threads] = tex##shape##Grad(image##shape, __VA_ARGS__, slope(3), slope(4));              \
    }

SHAPE(1D, SLOPE_1D, X)
SHAPE(1DLayered, SLOPE_1D, X, LAYER)
SHAPE(2D, SLOPE_2D, X, Y)
SHAPE(2DLayered, SLOPE_2D, X, Y, LAYER)
SHAPE(3D, SLOPE_3D, X, Y, Z)
SHAPE(Cubemap, SLOPE_3D, X - 0.5f, Y - 0.5f, Z - 0.5f)
SHAPE(CubemapLayered, SLOPE_3D, X - 0.5f, Y - 0.5f, Z - 0.5f, LAYER)

__global__ void fetch_linear(float *out, float) {
    out[threadIdx.x] = tex1Dfetch(image1D, (int)threadIdx.x - 8);
}

__global__ void sample_plane(float *out, float scale) {
    out[threadIdx.x] = tex2D<float>(image2D, X, Y);
}

void test_fetches() {
    test_shape("1D", image1D, sample1D, 0, 0, 0);
    test_shape("1D layered", image1DLayered, sample1DLayered, 0, 3, cudaArrayLayered);
    test_shape("2D", image2D, sample2D, Side, 0, 0);
    test_shape("2D layered", image2DLayered, sample2DLayered, Side, 3, cudaArrayLayered);
    test_shape("3D", image3D, sample3D, Side, Side, 0);
    test_shape("cubemap", imageCubemap, sampleCubemap, Side, 6, cudaArrayCubemap);
    test_shape("cubemap layered", imageCubemapLayered, sampleCubemapLayered, Side, 18,
               cudaArrayCubemap | cudaArrayLayered);

    STATUS(cudaBindTexture(NULL, image1D, noise(), 800));
    sweep("linear", image1D, fetch_linear, choose_sampler);
    STATUS(cudaBindTexture2D(NULL, image2D, noise(), Side, Side, 512));
    sweep("pitched", image2D, sample_plane, choose_sampler);
    size_t offset = 0;
    STATUS(cudaBindTexture2D(&offset, image2D, noise() + 24, image2D.channelDesc, Side - 4, Side, 512));
    sweep("pitched, unaligned", image2D, sample_plane, choose_sampler);
    printf("offset %zu\n", offset);
}
