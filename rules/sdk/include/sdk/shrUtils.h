/* The project's own shrUtils.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<shrUtils.h>)
#pragma GCC system_header
#include_next <shrUtils.h>
#else
#include <nvcc_shim/sdk/shrUtils.h>
#endif
