#include <helper_cuda.h>
#include <helper_cuda_drvapi.h>
#include <helper_functions.h>

__global__ void count(int *values) {
    values[threadIdx.x] = threadIdx.x;
}

int main(int argc, const char **argv) {
    const int expected[] = {0, 1, 2, 3};
    int *values = NULL;
    assert(findCudaDevice(argc, argv) >= 0 && findCudaDeviceDRV(argc, argv) == 0);
    assert(checkCudaCapabilities(3, 5) && !checkCudaCapabilities(99, 0) && checkCudaCapabilitiesDRV(3, 5, 0));
    checkCudaErrors(cudaMallocHost(&values, sizeof expected));
    count<<<1, 4>>>(values);
    getLastCudaError("count");
    checkCudaErrors(cudaDeviceSynchronize());
    assert(compareData(expected, values, 4, 0, 0.0F));
    puts("PASS");
}
