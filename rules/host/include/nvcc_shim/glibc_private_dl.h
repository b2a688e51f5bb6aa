/* glibc's private way into the dynamic loader, which libraries that replace dlsym declare for themselves.
 * It includes nothing, because such sources define _GNU_SOURCE after this point. */
#ifndef NVCC_SHIM_GLIBC_PRIVATE_DL_H
#define NVCC_SHIM_GLIBC_PRIVATE_DL_H
#pragma GCC system_header

/* This header came with glibc 2.34. */
#if defined(__has_include) && !defined(__CUDA_ARCH__)
#if __has_include(<bits/pthread_stack_min-dynamic.h>)
#ifdef __cplusplus
extern "C" {
#endif

void *nvcc_shim_dlvsym(void *handle, const char *name, const char *version) __asm__("dlvsym");

/* Asking by version goes past a replacement of the function, which has none. */
static void *nvcc_shim_real_loader_call(const char *name) {
    return nvcc_shim_dlvsym(0 /* RTLD_DEFAULT */, name, "GLIBC_2.34");
}

__attribute__((weak, visibility("hidden"))) void *__libc_dlsym(void *handle, const char *name) {
    return ((void *(*)(void *, const char *))nvcc_shim_real_loader_call("dlsym"))(handle, name);
}

/* Callers may add __RTLD_DLOPEN, the top bit, which dlopen refuses. */
__attribute__((weak, visibility("hidden"))) void *__libc_dlopen_mode(const char *name, int mode) {
    return ((void *(*)(const char *, int))nvcc_shim_real_loader_call("dlopen"))(name, mode & 0x7fffffff);
}

#ifdef __cplusplus
}
#endif
#endif
#endif
#endif
