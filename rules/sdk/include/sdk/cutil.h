/* The project's own cutil.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<cutil.h>)
#pragma GCC system_header
#include_next <cutil.h>
#else
#include <nvcc_shim/sdk/cutil.h>
#endif
