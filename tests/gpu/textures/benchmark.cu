// Prints the best times, in microseconds, of fetches through a reference and an object, and of a bind with a launch.
#include <stdio.h>
#include <time.h>

enum { Side = 2048, Taps = 64, Binds = 5000 };

texture<float> line;
texture<float, 2> image(0, cudaFilterModeLinear);

template <bool by_reference> __global__ void blur(float *out, cudaTextureObject_t object) {
    const int x = (int)(blockIdx.x * blockDim.x + threadIdx.x), y = (int)blockIdx.y;
    float sum = 0;
    for (int tap = 0; tap < Taps; tap++) {
        const float u = (float)(x + tap % 8), v = (float)(y + (tap >> 3));
        sum += by_reference ? tex2D(image, u, v) : tex2D<float>(object, u, v);
    }
    out[y * Side + x] = sum;
}

__global__ void fetch_one(float *out) {
    *out = tex1Dfetch(line, 0);
}

static float *memory;
static cudaTextureObject_t object;

template <bool by_reference> static void run_blur() {
    blur<by_reference><<<dim3(Side / 256, Side), 256>>>(memory, object);
}

static void bind_and_launch() {
    for (int i = 0; i < Binds; i++) {
        cudaBindTexture(NULL, line, memory + 128 * (i + 1), 512);
        fetch_one<<<1, 1>>>(memory);
    }
}

static double microseconds_when_idle() {
    cudaDeviceSynchronize();
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double best_time(void (*work)(), int rounds) {
    double best = 1e30;
    for (int round = 0; round < rounds; round++) {
        const double start = microseconds_when_idle();
        work();
        best = fmin(best, microseconds_when_idle() - start);
    }
    return best;
}

int main() {
    cudaResourceDesc resource = cudaResourceDesc();
    cudaTextureDesc sampler = cudaTextureDesc();
    cudaMalloc(&memory, sizeof(float) * Side * Side);
    cudaMallocArray(&resource.res.array.array, &image.channelDesc, Side, Side);
    sampler.filterMode = cudaFilterModeLinear;
    sampler.addressMode[0] = sampler.addressMode[1] = cudaAddressModeClamp;
    cudaCreateTextureObject(&object, &resource, &sampler, NULL);
    cudaBindTextureToArray(image, resource.res.array.array);

    printf("object %.1f\n", best_time(run_blur<false>, 200));
    printf("reference %.1f\n", best_time(run_blur<true>, 200));
    printf("bind+launch %.2f\n", best_time(bind_and_launch, 9) / Binds);
    return cudaGetLastError() != cudaSuccess;
}
