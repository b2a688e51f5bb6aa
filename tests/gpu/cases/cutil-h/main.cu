#include <assert.h>
#include <cutil_inline.h>
#include <cutil_math.h>

__global__ void mirror(float3 *ray) {
    *ray = reflect(*ray * 2, normalize(make_float3(0, 5, 0)));
}

int main(int argc, char **argv) {
    const float expected[] = {2, -4, 6};
    float3 ray = make_float3(1, 2, 3);
    float3 *on_device = NULL;
    unsigned timer = 0;
    CUT_DEVICE_INIT(argc, argv);
    cutilSafeCall(cudaSetDevice(cutGetMaxGflopsDeviceId()));
    CUT_SAFE_CALL(cutCreateTimer(&timer));
    cutStartTimer(timer);
    CUDA_SAFE_CALL(cudaMalloc(&on_device, sizeof ray))
    cutilSafeCall(cudaMemcpy(on_device, &ray, sizeof ray, cudaMemcpyHostToDevice));
    mirror<<<1, 1>>>(on_device);
    CUT_CHECK_ERROR("mirror");
    cutilSafeCall(cudaMemcpy(&ray, on_device, sizeof ray, cudaMemcpyDeviceToHost));
    cutStopTimer(timer);
    assert(cutComparefe(expected, &ray.x, 3, 1e-5F) && cutGetTimerValue(timer) > 0);
    puts("PASS");
}
