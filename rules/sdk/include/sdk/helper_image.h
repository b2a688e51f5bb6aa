/* The project's own helper_image.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<helper_image.h>)
#pragma GCC system_header
#include_next <helper_image.h>
#else
#include <nvcc_shim/sdk/helper_image.h>
#endif
