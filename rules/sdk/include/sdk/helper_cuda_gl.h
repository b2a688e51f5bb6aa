/* The project's own helper_cuda_gl.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<helper_cuda_gl.h>)
#pragma GCC system_header
#include_next <helper_cuda_gl.h>
#else
#include <nvcc_shim/sdk/opengl.h>
#endif
