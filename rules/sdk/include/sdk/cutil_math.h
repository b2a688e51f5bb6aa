/* The project's own cutil_math.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<cutil_math.h>)
#pragma GCC system_header
#include_next <cutil_math.h>
#else
#include <nvcc_shim/sdk/helper_math.h>
#endif
