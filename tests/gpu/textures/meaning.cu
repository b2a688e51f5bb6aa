// When a bind or a sampler field takes effect.
#include <pthread.h>
#include <sys/resource.h>
#include "suite.h"

static texture<int> table;
static texture<float, 2> image;

static __global__ void fetch(int *out, int first, long long delay) {
    for (const long long start = clock64(); clock64() - start < delay;) {
    }
    out[threadIdx.x] = tex1Dfetch(table, first + (int)threadIdx.x);
}

static __global__ void sample(float *out) {
    out[threadIdx.x] = tex2D(image, coordinate(0) * 8, coordinate(1) * 8);
}

static void fetch_and_report(const char *label, int variant = 0) {
    fetch<<<1, Threads>>>((int *)results(), 0, 0);
    report(label, variant);
}

static void test_offsets() {
    for (int skip = 0; skip < 1100; skip += 180) {
        size_t offset = 1, again = 2;
        STATUS(cudaBindTexture(&offset, table, noise() + skip, 200));
        STATUS(cudaGetTextureAlignmentOffset(&again, table));
        printf("offsets %zu %zu\n", offset, again);
        fetch_and_report("unaligned", skip);
    }
    STATUS(cudaBindTexture(NULL, table, noise() + NoiseBytes - 512));
    fetch_and_report("no size: to the end of the allocation");
    STATUS(cudaUnbindTexture(table));
}

// Each kernel is still waiting or running when the next bind is made.
static void test_rebind_in_flight() {
    cudaStream_t streams[2];
    for (int i = 0; i < 2; i++)
        cudaStreamCreateWithFlags(&streams[i], cudaStreamNonBlocking);
    for (int i = 0; i < 8; i++) {
        cudaBindTexture(NULL, table, noise() + 1024 * i, 1024);
        fetch<<<1, Threads, 0, streams[i % 2]>>>((int *)results() + i * Threads, 0, 4000000);
    }
    cudaUnbindTexture(table);
    report("rebind in flight");
}

static void flip_filter() {
    image.filterMode = image.filterMode == cudaFilterModePoint ? cudaFilterModeLinear : cudaFilterModePoint;
}

static void *launch_from_thread(void *) {
    sample<<<1, Threads>>>((float *)results());
    return NULL;
}

static void test_ways_to_launch() {
    void *out = results(), *values[] = {&out};
    cudaBindTextureToArray(image, noisy_array(image.channelDesc, make_cudaExtent(8, 8, 0)));
    flip_filter();
    cudaLaunchKernel((const void *)sample, 1, Threads, values, 0, 0);
    report("cudaLaunchKernel");
    flip_filter();
    cudaLaunchCooperativeKernel((const void *)sample, 1, Threads, values, 0, 0);
    report("cudaLaunchCooperativeKernel");
    flip_filter();
    cudaLaunchConfig_t config = cudaLaunchConfig_t();
    config.blockDim = Threads;
    cudaLaunchKernelExC(&config, (const void *)sample, values);
    report("cudaLaunchKernelExC");
    flip_filter();
    pthread_t thread;
    pthread_create(&thread, NULL, launch_from_thread, NULL);
    pthread_join(thread, NULL);
    report("another thread");
}

static void test_each_device() {
    int devices = 0;
    cudaGetDeviceCount(&devices);
    cudaBindTexture(NULL, table, noise());
    for (int device = 1; device < devices; device++) {
        void *memory;
        cudaSetDevice(device);
        cudaMalloc(&memory, 1024);
        STATUS(cudaBindTexture(NULL, table, memory));
    }
    cudaSetDevice(0);
    fetch_and_report("after binds on the other devices");
}

static long peak_kilobytes() {
    rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void test_many_rebinds() {
    const long before = peak_kilobytes();
    for (int i = 0; i < 1000000; i++) {
        cudaBindTexture(NULL, table, noise() + 512 * (i % 1000), 1024 + i / 1000 * 4);
        if (i % 1000 == 999)
            fetch<<<1, Threads>>>((int *)results(), 0, 0);
    }
    report("a million rebinds");
    printf("memory grew: %s\n", peak_kilobytes() - before > 4096 ? "yes" : "no");
}

void test_meaning() {
    size_t offset;
    STATUS(cudaGetTextureAlignmentOffset(&offset, table));
    fetch_and_report("never bound");
    test_offsets();
    test_rebind_in_flight();
    test_ways_to_launch();
    test_each_device();
    test_many_rebinds();
}
