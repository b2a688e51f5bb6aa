/* Work round each launch of this file's kernels, in the stubs that nvcc writes for them. They are compiled after the
 * source has been preprocessed, so no header can be included here. */
#if defined(__cudaLaunch) && !defined(NVCC_SHIM_LAUNCH) /* The first of the two readings has no stubs. */
#pragma GCC system_header
#ifndef NVCC_SHIM_WATCH_LAUNCHES
#define NVCC_SHIM_LAUNCH (void)
#define NVCC_SHIM_KERNEL(address) address
#else

extern "C" {
int nvcc_shim_print_to(int, const char *, ...) __asm__("dprintf");
char *nvcc_shim_demangle(const char *, char *, size_t *, int *) __asm__("__cxa_demangle") __attribute__((weak));
}

namespace nvcc_shim {
namespace {

#ifdef NVCC_SHIM_LOAD_KERNELS_TOGETHER
enum { MOST_KERNELS = 4096 };
const char *kernels[MOST_KERNELS];
int kernel_count;

inline const char *note_kernel(const char *address) {
    if (kernel_count < MOST_KERNELS)
        kernels[kernel_count++] = address;
    return address;
}
#define NVCC_SHIM_KERNEL(address) ::nvcc_shim::note_kernel(address)
#else
#define NVCC_SHIM_KERNEL(address) address
#endif

inline void prepare_device() {
#ifdef NVCC_SHIM_PENDING_LAUNCHES
    enum { DEFAULT_LAUNCHES = 2048, MOST_LAUNCHES = 32768 };
    size_t limit = 0;
    if (cudaDeviceGetLimit(&limit, cudaLimitDevRuntimePendingLaunchCount) == cudaSuccess && limit == DEFAULT_LAUNCHES &&
        cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, MOST_LAUNCHES) != cudaSuccess)
        (void)cudaGetLastError();
#endif
#ifdef NVCC_SHIM_LOAD_KERNELS_TOGETHER
    cudaFuncAttributes attributes;
    for (int i = 0; i < kernel_count; i++)
        if (cudaFuncGetAttributes(&attributes, (const void *)kernels[i]) != cudaSuccess)
            (void)cudaGetLastError();
#endif
}

/* It waits while the program has an error to read, so that no error of its own can take that one's place. */
inline void before_launch() {
#if defined(NVCC_SHIM_PENDING_LAUNCHES) || defined(NVCC_SHIM_LOAD_KERNELS_TOGETHER)
    static volatile bool prepared[64];
    int device = 0;
    if (cudaGetDevice(&device) == cudaSuccess && device < 64 && !prepared[device] &&
        cudaPeekAtLastError() == cudaSuccess) {
        prepare_device();
        prepared[device] = true;
    }
#endif
}

inline const char *way_out(cudaError_t status, dim3 block) {
    if (status == cudaErrorLaunchOutOfResources)
        return "It takes more registers than it did on older GPUs. Launch smaller blocks, or give it __launch_bounds__";
    if (status == cudaErrorNoKernelImageForDevice || status == cudaErrorInvalidDeviceFunction)
        return "It was not built for this GPU. Build it again on this machine; nvcc-shim doctor PROGRAM says more";
    if (status != cudaErrorInvalidConfiguration && status != cudaErrorInvalidValue)
        return 0;
    return block.x * block.y * block.z > 1024 ? "A block has 1024 threads at most. If its size follows from the GPU's, "
                                                "this GPU is larger than the program expects"
                                              : "Its grid, block or shared memory is more than this GPU allows";
}

/* Takes a launch's status by assignment. Errors that an earlier kernel left behind, and launches of nothing, pass. */
struct launch {
    volatile bool *reported;
    const char *stub;
    dim3 grid, block;

    __attribute__((noinline, cold)) void report(cudaError_t status) const {
        const char *advice = way_out(status, block), *name = stub + sizeof "__device_stub_" - 1;
        if (*reported || !advice || !(grid.x && grid.y && grid.z && block.x && block.y && block.z))
            return;
        *reported = true;
        const char *readable = nvcc_shim_demangle ? nvcc_shim_demangle(name, 0, 0, 0) : 0;
        nvcc_shim_print_to(
            2, "nvcc-shim: the launch of %s with blocks of %u threads failed, so it computed nothing: %s. %s\n",
            readable ? readable : name, block.x * block.y * block.z, cudaGetErrorString(status), advice);
    }

    void operator=(cudaError_t status) const {
        if (status != cudaSuccess)
            report(status);
    }
};

} // namespace
} // namespace nvcc_shim

#define NVCC_SHIM_LAUNCH                                                                                               \
    static volatile bool nvcc_shim_reported;                                                                           \
    const ::nvcc_shim::launch nvcc_shim_launch = {&nvcc_shim_reported, __func__, __gridDim, __blockDim};               \
    ::nvcc_shim::before_launch();                                                                                      \
    nvcc_shim_launch =

#endif
#endif
