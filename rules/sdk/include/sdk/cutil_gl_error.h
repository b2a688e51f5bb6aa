/* The project's own cutil_gl_error.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<cutil_gl_error.h>)
#pragma GCC system_header
#include_next <cutil_gl_error.h>
#else
#include <nvcc_shim/sdk/opengl.h>
#endif
