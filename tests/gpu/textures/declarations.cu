// Every way to declare a reference and to hand it on, beside other things that are called texture or surface.
#include "shared_header.h"

#define DECLARE(name) texture<int, cudaTextureType1D, cudaReadModeElementType> name##_by_macro
typedef texture<int> Table;

texture<int> global;
static Table first, second;
DECLARE(table);
texture<int> never_fetched;
texture<float, 2> constructed(1, cudaFilterModeLinear, cudaAddressModeMirror);

namespace outer {
namespace inner {
texture<int> global;
}
namespace surface {
struct Material {
    cudaTextureObject_t texture;
};
} // namespace surface
} // namespace outer

namespace {
texture<int> unnamed;
}

extern "C" {
texture<int> with_c_linkage;
}

static __device__ __noinline__ int by_value(Table table) {
    return tex1Dfetch(table, threadIdx.x);
}

template <class Texture> static __device__ int by_template(const Texture table) {
    return tex1Dfetch(table, threadIdx.x);
}

__global__ void fetch_all(int *out, outer::surface::Material material) {
    const int texture = (int)threadIdx.x;
    out += 8 * texture;
    out[0] = tex1Dfetch(global, texture);
    out[1] = texture % 2 ? by_value(first) : by_value(second);
    out[2] = by_template(table_by_macro);
    out[3] = tex1Dfetch(outer::inner::global, texture);
    out[4] = tex1Dfetch(unnamed, texture);
    out[5] = tex1Dfetch(with_c_linkage, texture);
    out[6] = tex1Dfetch<int>(material.texture, texture);
}

__global__ void sample_constructed(float *out) {
    out[threadIdx.x] = tex2D(constructed, coordinate(0), coordinate(1));
}

static outer::surface::Material make_material() {
    cudaResourceDesc resource = cudaResourceDesc();
    const cudaTextureDesc sampler = cudaTextureDesc();
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = noise();
    resource.res.linear.desc = cudaCreateChannelDesc<int>();
    resource.res.linear.sizeInBytes = NoiseBytes;
    outer::surface::Material material;
    cudaCreateTextureObject(&material.texture, &resource, &sampler, NULL);
    return material;
}

static void test_scopes() {
    Table *const tables[] = {&global,  &first,          &second,        &table_by_macro, &outer::inner::global,
                             &unnamed, &with_c_linkage, &never_fetched, &per_file};
    for (size_t i = 0; i < sizeof tables / sizeof(Table *); i++)
        STATUS(cudaBindTexture(NULL, *tables[i], noise() + 512 * i, 4096));
    const outer::surface::Material material = make_material();
    for (int variant = 0; variant < 2; variant++) {
        test_other_file(variant);
        fetch_all<<<1, Threads>>>((int *)results(), material);
        report("scopes", variant);
        fetch_per_file<<<1, Threads>>>((int *)results());
        report("header", variant);
    }
}

static void test_c_forms() {
    cudaArray_t array = noisy_array(constructed.channelDesc, make_cudaExtent(8, 8, 0));
    const textureReference *found = NULL;
    STATUS(cudaGetTextureReference(&found, &constructed));
    STATUS(cudaBindTextureToArray(found, array, &found->channelDesc));
    sample_constructed<<<1, Threads>>>((float *)results());
    report("constructor arguments");
    STATUS(cudaUnbindTexture(found));

    STATUS((cudaError_t)bind_from_c(other_file_image(), array));
    for (int variant = 0; variant < 2; variant++) {
        const_cast<textureReference *>(other_file_image())->filterMode = (cudaTextureFilterMode)variant;
        sample_in_other_file<<<1, Threads>>>((float *)results());
        report("bound in C, launched from another file", variant);
    }
}

void test_declarations() {
    test_scopes();
    test_c_forms();
}
