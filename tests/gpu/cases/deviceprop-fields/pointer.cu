static cudaError_t (*volatile query)(cudaDeviceProp *, int) = cudaGetDeviceProperties;

int clock_rate_through_pointer() {
    cudaDeviceProp properties = {};
    query(&properties, 0);
    return properties.clockRate;
}
