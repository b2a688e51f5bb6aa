/* Two in-place real transforms, whose rows FFTW's layout pads from 8 to 10 floats. Also valid C. */
#include <stdio.h>
#include <cuda_runtime.h>
#include <cufft.h>

enum { LENGTH = 8, ROW = LENGTH + 2, ROWS = 2 };

static const char *describe(cufftResult status) {
    switch ((int)status) {
    case CUFFT_SUCCESS:
        return "the sums are wrong";
    case CUFFT_INCOMPLETE_PARAMETER_LIST:
    case CUFFT_PARSE_ERROR:
    case CUFFT_LICENSE_ERROR:
        return "a retired status";
    default:
        return "cuFFT failed";
    }
}

int main(void) {
    float rows[ROWS][ROW] = {{1, 1, 1, 1, 1, 1, 1, 1, 99, 99}, {2, 2, 2, 2, 2, 2, 2, 2, 99, 99}};
    void *device = NULL;
    cufftHandle plan = 0;
    cufftResult status = cufftPlan1d(&plan, LENGTH, CUFFT_R2C, ROWS);
    cudaMalloc(&device, sizeof rows);
    cudaMemcpy(device, rows, sizeof rows, cudaMemcpyHostToDevice);
    if (status == CUFFT_SUCCESS)
        status = cufftSetCompatibilityMode(plan, CUFFT_COMPATIBILITY_FFTW_PADDING);
    if (status == CUFFT_SUCCESS)
        status = cufftExecR2C(plan, (cufftReal *)device, (cufftComplex *)device);
    cudaMemcpy(rows, device, sizeof rows, cudaMemcpyDeviceToHost);
    if (status != CUFFT_SUCCESS || rows[0][0] != LENGTH || rows[1][0] != 2 * LENGTH) {
        printf("FAIL: %s\n", describe(status));
        return 1;
    }
    puts("PASS");
    return 0;
}
