/* The driver's calls, for restored library functions. They are looked up at run time, since a program that linked only
 * cuSPARSE or NPP has no libcudart. Nothing here reaches an object file unless it is used. */
#ifndef NVCC_SHIM_LIBRARY_DRIVER_H
#define NVCC_SHIM_LIBRARY_DRIVER_H
#pragma GCC system_header
#include <driver_types.h>
#include <nvcc_shim/fallback.h>

#define NVCC_SHIM_HELPER static __inline__

/* Defines name(), which gives the program's one zeroed `type`, shared by C and C++. A weak variable would be in every
 * object; this common symbol is only in those that call the function. */
#define NVCC_SHIM_PROGRAM_STATE(type, name)                                                                            \
    extern type name##_storage __asm__(#name "_1") __attribute__((__visibility__("default")));                         \
    typedef char name##_fits[sizeof(type) <= 4096 ? 1 : -1];                                                           \
    NVCC_SHIM_HELPER type *name(void) {                                                                                \
        __asm__ __volatile__(".comm " #name "_1, 4096, 16");                                                           \
        return &name##_storage;                                                                                        \
    }

/* An old constant with the type of its enum. g++ -O0 would put a plain constant in every object. */
#if !defined(__cplusplus)
#define NVCC_SHIM_OLD_CONSTANT(type, name, value) enum { name = value }
#elif __GNUC__ >= 7 || defined(__clang__)
#define NVCC_SHIM_OLD_CONSTANT(type, name, value) inline const type name = type(value)
#else
#define NVCC_SHIM_OLD_CONSTANT(type, name, value) const type name = type(value)
#endif

/* Before glibc 2.34 these are in libdl, which the libraries load but a link may not name. */
#if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
#define NVCC_SHIM_FROM_LIBDL(symbol) __asm__(symbol) __attribute__((__weak__))
#else
#define NVCC_SHIM_FROM_LIBDL(symbol) __asm__(symbol)
#endif
extern void *nvcc_shim_open_library(const char *, int) NVCC_SHIM_FROM_LIBDL("dlopen");
extern void *nvcc_shim_library_symbol(void *, const char *) NVCC_SHIM_FROM_LIBDL("dlsym");

/* cuda.h is left out, since it would bring thousands of names. Its handles and device addresses pass as pointers. */
#define NVCC_SHIM_DRIVER_CALLS(X)                                                                                      \
    X(start, "cuInit", (unsigned))                                                                                     \
    X(get_context, "cuCtxGetCurrent", (void **))                                                                       \
    X(set_context, "cuCtxSetCurrent", (void *))                                                                        \
    X(primary_context, "cuDevicePrimaryCtxRetain", (void **, int))                                                     \
    X(get_device, "cuCtxGetDevice", (int *))                                                                           \
    X(get_attribute, "cuDeviceGetAttribute", (int *, int, int))                                                        \
    X(get_name, "cuDeviceGetName", (char *, int, int))                                                                 \
    X(get_stream_flags, "cuStreamGetFlags", (cudaStream_t, unsigned *))                                                \
    X(get_context_id, "cuCtxGetId", (void *, void *))                                                                  \
    X(get_stream_id, "cuStreamGetId", (cudaStream_t, void *))                                                          \
    X(is_capturing, "cuStreamIsCapturing", (cudaStream_t, int *))                                                      \
    X(wait_for, "cuStreamSynchronize", (cudaStream_t))                                                                 \
    X(wait_for_all, "cuCtxSynchronize", (void))                                                                        \
    X(allocate, "cuMemAlloc_v2", (void **, size_t))                                                                    \
    X(release, "cuMemFree_v2", (void *))                                                                               \
    X(create_pool, "cuMemPoolCreate", (void **, const void *))                                                         \
    X(destroy_pool, "cuMemPoolDestroy", (void *))                                                                      \
    X(set_pool_attribute, "cuMemPoolSetAttribute", (void *, int, void *))                                              \
    X(allocate_in_order, "cuMemAllocFromPoolAsync", (void **, size_t, void *, cudaStream_t))                           \
    X(release_in_order, "cuMemFreeAsync", (void *, cudaStream_t))                                                      \
    X(copy_bytes, "cuMemcpyAsync", (void *, const void *, size_t, cudaStream_t))                                       \
    X(fill_words, "cuMemsetD32Async", (void *, unsigned, size_t, cudaStream_t))                                        \
    X(fill_rows, "cuMemsetD2D32Async", (void *, size_t, unsigned, size_t, size_t, cudaStream_t))                       \
    X(load_kernels, "cuLibraryLoadData", (void **, const void *, void *, void *, unsigned, void *, void *, unsigned))  \
    X(get_kernel, "cuLibraryGetKernel", (void **, void *, const char *))                                               \
    X(launch_kernel, "cuLaunchKernel",                                                                                 \
      (void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, cudaStream_t, void **, void **))

#define NVCC_SHIM_DRIVER_MEMBER(member, symbol, parameters) int(*member) parameters;
typedef struct {
    int loaded;
    NVCC_SHIM_DRIVER_CALLS(NVCC_SHIM_DRIVER_MEMBER)
} nvcc_shim_driver_calls;
NVCC_SHIM_PROGRAM_STATE(nvcc_shim_driver_calls, nvcc_shim_library_driver)

/* Gives a CUresult. A call that the driver lacks is not supported. */
#define NVCC_SHIM_DRIVER(member, arguments)                                                                            \
    (nvcc_shim_library_driver()->member ? nvcc_shim_library_driver()->member arguments : (int)cudaErrorNotSupported)

/* Threads that race here store the same addresses. */
#define NVCC_SHIM_DRIVER_LOAD(member, symbol, parameters)                                                              \
    calls->member = (int(*) parameters)nvcc_shim_library_symbol(library, symbol);
NVCC_SHIM_HELPER void nvcc_shim_load_driver(nvcc_shim_driver_calls *calls) {
    const int bind_lazily = 1;
    void *library = nvcc_shim_open_library("libcuda.so.1", bind_lazily);
    if (library) {
        NVCC_SHIM_DRIVER_CALLS(NVCC_SHIM_DRIVER_LOAD)
        calls->start(0);
    }
    __atomic_store_n(&calls->loaded, 1, __ATOMIC_RELEASE);
}

/* Comes before any other use of the driver. Gives the thread's device, or -1. As in the runtime, a thread that has
 * chosen none gets the first. */
NVCC_SHIM_HELPER int nvcc_shim_enter_driver(void) {
    void *context = 0;
    int device = -1;
    if (!__atomic_load_n(&nvcc_shim_library_driver()->loaded, __ATOMIC_ACQUIRE))
        nvcc_shim_load_driver(nvcc_shim_library_driver());
    if (!NVCC_SHIM_DRIVER(get_context, (&context)) && !context && !NVCC_SHIM_DRIVER(primary_context, (&context, 0)))
        (void)NVCC_SHIM_DRIVER(set_context, (context));
    return NVCC_SHIM_DRIVER(get_device, (&device)) ? -1 : device;
}

#endif
