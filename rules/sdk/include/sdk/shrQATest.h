/* The project's own shrQATest.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<shrQATest.h>)
#pragma GCC system_header
#include_next <shrQATest.h>
#else
#include <nvcc_shim/sdk/shrQATest.h>
#endif
