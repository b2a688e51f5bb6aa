#include <cuda_runtime.h>
#include <cusparse.h>
#include <stdio.h>

template <class T, int count> static T *on_device(const T (&host)[count]) {
    T *device = 0;
    cudaMalloc((void **)&device, sizeof host);
    cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
    return device;
}

int main() {
    // The second row starts at entry 1.
    const float host_values[] = {9, 1, 2, 3}, zeros[] = {0, 0, 0, 0};
    const int host_columns[] = {0, 0, 2, 3};
    const float *values = on_device(host_values) + 1, two = 2;
    const int *columns = on_device(host_columns) + 1;
    float *dense = on_device(zeros), got[4] = {0}, dot = 0;

    cusparseHandle_t handle;
    cusparseCreate(&handle);
    int scattered = cusparseSsctr(handle, 3, values, columns, dense, CUSPARSE_INDEX_BASE_ZERO);
    int added = cusparseSaxpyi(handle, 3, &two, values, columns, dense, CUSPARSE_INDEX_BASE_ZERO);
    int multiplied = cusparseSdoti(handle, 3, values, columns, dense, &dot, CUSPARSE_INDEX_BASE_ZERO);
    cudaMemcpy(got, dense, sizeof got, cudaMemcpyDeviceToHost);

    bool ok =
        !scattered && !added && !multiplied && got[0] == 3 && got[1] == 0 && got[2] == 6 && got[3] == 9 && dot == 42;
    printf(ok ? "PASS\n" : "FAIL: statuses %d %d %d, dot %g\n", scattered, added, multiplied, dot);
    return !ok;
}
