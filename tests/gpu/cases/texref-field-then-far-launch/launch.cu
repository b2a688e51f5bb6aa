cudaError_t launch_one(const void *kernel, void **arguments) {
    return cudaLaunchKernel(kernel, 1, 1, arguments);
}
