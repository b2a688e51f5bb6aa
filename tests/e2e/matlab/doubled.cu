// A MEX function with a kernel. Where there is no GPU, the host does the kernel's work.
#include <mex.h>

__host__ __device__ double twice(double value) {
    return 2 * value;
}

__global__ void kernel(double *value) {
    *value = twice(*value);
}

void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[]) {
    if (nlhs > 1 || nrhs != 1)
        mexErrMsgTxt("usage: y = doubled(x)");
    double value = mxGetScalar(prhs[0]), *on_device = NULL;
    if (cudaMalloc(&on_device, sizeof value) == cudaSuccess) {
        cudaMemcpy(on_device, &value, sizeof value, cudaMemcpyHostToDevice);
        kernel<<<1, 1>>>(on_device);
        cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
        cudaFree(on_device);
    } else {
        value = twice(value);
    }
    plhs[0] = mxCreateDoubleScalar(value);
}
