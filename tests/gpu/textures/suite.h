// Shared by the suite's files. The suite prints one line per observation, and is right if CUDA 11.8's build of it
// prints the same.
#ifndef SUITE_H
#define SUITE_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { Threads = 256, ResultBytes = Threads * 64, NoiseBytes = 1 << 20 };

// Device memory for a kernel's results, zeroed after each report.
void *results();

// Prints the last error, and the first bits and a hash of the results.
void report(const char *label, int variant = 0);

// Prints what a call returned, and whether it left a last error.
void report_status(const char *label, cudaError_t status);
#define STATUS(call) report_status(#call, (call))

// Repeatable device memory whose bytes are finite as floats and as halves.
char *noise();

// Arrays full of noise. An extent's depth counts layers or faces where the flags say so.
cudaArray_t noisy_array(cudaChannelFormatDesc desc, cudaExtent extent, unsigned flags = 0);
cudaMipmappedArray_t noisy_mipmaps(cudaChannelFormatDesc desc, cudaExtent extent, unsigned flags);

// A coordinate between -0.5 and 1.5, different for each thread and axis.
static inline __device__ float coordinate(int axis) {
    return (float)((int)((threadIdx.x * (37 + 22 * axis) + 11 * axis) % 256) - 64) / 128.0f;
}

void test_fetches();
void test_texel_types();
void test_surfaces();
void test_declarations();
void test_meaning();
void test_errors();

#endif
