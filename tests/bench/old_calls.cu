// Times old forms that the shim repairs. With PORTED, it times the forms that take their place today.
#include <cuda_fp16.h>
#include <nvrtc.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/scan.h>

#include "timing.h"

enum { THREADS = 256, VALUES = 1 << 26, CALLS = 1000 };

__device__ int table[4];

#ifdef PORTED
#define TO_BITS(value) __half_as_ushort(__float2half_rn(value))
#define FROM_BITS(bits) __half2float(__ushort_as_half(bits))
#define FETCH(index) tex1Dfetch<float>(object, index)
#else
#define TO_BITS(value) __float2half_rn(value)
#define FROM_BITS(bits) __half2float(bits)
#define FETCH(index) tex1Dfetch(line, index)
texture<float, 1> line;
#endif

__global__ void double_halves(unsigned short *bits) {
    unsigned index = blockIdx.x * THREADS + threadIdx.x;
    bits[index] = TO_BITS(2 * FROM_BITS(bits[index]));
}

__global__ void fetch(float *out, cudaTextureObject_t object) {
    unsigned index = blockIdx.x * THREADS + threadIdx.x;
    out[index] = FETCH(index);
}

struct Widen {
    __host__ __device__ int operator()(unsigned char value) const {
        return value;
    }
};

static void time_scan(float *first, float *second) {
    thrust::device_ptr<unsigned char> flags((unsigned char *)first);
#ifdef PORTED
    auto input = thrust::make_transform_iterator(flags, Widen());
#else
    auto input = flags;
#endif
    report("thrust-scan-in-output-type",
           [&] { thrust::exclusive_scan(input, input + VALUES, thrust::device_ptr<int>((int *)second)); });
}

static void time_textures(float *first, float *second) {
    cudaTextureObject_t object = 0;
#ifdef PORTED
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {first, cudaCreateChannelDesc<float>(), VALUES * sizeof(float)};
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&object, &resource, &sampler, 0);
#else
    cudaBindTexture(0, line, first, VALUES * sizeof(float));
#endif
    report("texture-references", [&] { fetch<<<VALUES / THREADS, THREADS>>>(second, object); });
    void *arguments[] = {&second, &object};
    report_calls("texture-far-launch", CALLS, [&] { cudaLaunchKernel((const void *)fetch, 1, 1, arguments, 0, 0); });
}

static void time_runtime_calls(float *memory) {
    int value = 0;
    cudaDeviceProp gpu;
    cudaPointerAttributes attributes;
#ifdef PORTED
    report_calls("symbol-names", CALLS, [&] { cudaMemcpyToSymbol(table, &value, sizeof value); });
    report_calls("device-properties", 10, [&] {
        cudaGetDeviceProperties(&gpu, 0);
        cudaDeviceGetAttribute(&value, cudaDevAttrClockRate, 0);
    });
#else
    report_calls("symbol-names", CALLS, [&] { cudaMemcpyToSymbol("table", &value, sizeof value); });
    report_calls("device-properties", 10, [&] {
        cudaGetDeviceProperties(&gpu, 0);
        value = gpu.clockRate;
    });
#endif
    report_calls("pointer-test-by-status", CALLS, [&] { cudaPointerGetAttributes(&attributes, memory); });
}

static void time_run_time_compile() {
#ifdef PORTED
    const char *option = "-arch=compute_75", *source = "__global__ void k(int *v) { *v = __shfl_sync(~0u, *v, 0); }";
#else
    const char *option = "-arch=compute_35", *source = "__global__ void k(int *v) { *v = __shfl(*v, 0); }";
#endif
    static char ptx[1 << 16];
    report_calls("nvrtc-old-code", 1, [&] {
        nvrtcProgram program;
        nvrtcCreateProgram(&program, source, "k.cu", 0, 0, 0);
        if (nvrtcCompileProgram(program, 1, &option) || nvrtcGetPTX(program, ptx))
            exit(1);
        nvrtcDestroyProgram(&program);
    });
}

int main() {
    float *first, *second;
    cudaMalloc(&first, VALUES * sizeof(float));
    cudaMalloc(&second, VALUES * sizeof(float));
    cudaMemset(first, 0, VALUES * sizeof(float));
    report("half-bits", [&] { double_halves<<<VALUES / THREADS, THREADS>>>((unsigned short *)first); });
    time_scan(first, second);
    time_textures(first, second);
    time_runtime_calls(first);
    time_run_time_compile();
    return cudaDeviceSynchronize() != cudaSuccess || cudaGetLastError() != cudaSuccess;
}
