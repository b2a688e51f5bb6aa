/* The OpenGL helpers of the GPU Computing SDK and of the samples. The source includes OpenGL's headers itself. */
#ifndef NVCC_SHIM_SDK_OPENGL_H
#define NVCC_SHIM_SDK_OPENGL_H

#include <cuda_gl_interop.h>

#include "runtime_devices.h"

static __inline int nvcc_shim_no_gl_error(const char *file, int line) {
    const GLenum error = glGetError();
    if (error != GL_NO_ERROR) {
        fprintf(stderr, "OpenGL error 0x%04x at %s:%d\n", (unsigned)error, file, line);
    }
    return error == GL_NO_ERROR;
}

#define sdkCheckErrorGL nvcc_shim_no_gl_error
#define cutCheckErrorGL(file, line) (nvcc_shim_no_gl_error(file, line) ? CUTTrue : CUTFalse)

#define SDK_CHECK_ERROR_GL()                                                                                           \
    { nvcc_shim_check_status(!nvcc_shim_no_gl_error(__FILE__, __LINE__), "failed", "OpenGL", __FILE__, __LINE__); }

/* The SDK checked only in a debug build. */
#ifdef _DEBUG
#define CUT_CHECK_ERROR_GL() SDK_CHECK_ERROR_GL()
#else
#define CUT_CHECK_ERROR_GL()
#endif

/* Since CUDA 5.0 a device needs no preparation for OpenGL. */
#define gpuGLDeviceInit(argc, argv) nvcc_shim_select_device(argc, (const char *const *)(argv), 0)
#define findCudaGLDevice(argc, argv)                                                                                   \
    nvcc_shim_select_device(argc, (const char *const *)(argv), nvcc_shim_fastest_device())
#define cutilGLDeviceInit gpuGLDeviceInit
#define cutilChooseCudaGLDevice findCudaGLDevice

#endif
