// Included by two files, each of which gets its own `per_file`.
#ifndef SHARED_HEADER_H
#define SHARED_HEADER_H

#include "suite.h"

static texture<int> per_file;

static __global__ void fetch_per_file(int *out) {
    out[threadIdx.x] = tex1Dfetch(per_file, threadIdx.x);
}

void test_other_file(int variant);
const textureReference *other_file_image();
__global__ void sample_in_other_file(float *out);
extern "C" int bind_from_c(const textureReference *reference, cudaArray_t array);

#endif
