// The second file of the declaration tests.
#include "shared_header.h"

// One reference with -rdc=true. Without it, nvcc gives this file a reference of its own.
extern texture<int> global;

static texture<float, 2> image;

__global__ void sample_in_other_file(float *out) {
    out[threadIdx.x] = tex2D(image, coordinate(0) * 8, coordinate(1) * 8);
}

const textureReference *other_file_image() {
    return &image;
}

static __global__ void fetch_extern(int *out) {
    out[threadIdx.x] = tex1Dfetch(global, threadIdx.x);
}

void test_other_file(int variant) {
    if (variant) {
        STATUS(cudaBindTexture(NULL, per_file, noise() + 8192));
        STATUS(cudaBindTexture(NULL, global, noise() + 16384));
    }
    fetch_per_file<<<1, Threads>>>((int *)results());
    report("header, other file", variant);
    fetch_extern<<<1, Threads>>>((int *)results());
    report("extern", variant);
}
