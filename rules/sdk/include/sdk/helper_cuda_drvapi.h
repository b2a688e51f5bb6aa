/* The project's own helper_cuda_drvapi.h if it has one further along the include path, else the shim's. */
#include <nvcc_shim/sdk/lookup.h>
#if __has_include_next(<helper_cuda_drvapi.h>)
#pragma GCC system_header
#include_next <helper_cuda_drvapi.h>
#else
#include <nvcc_shim/sdk/helper_cuda_drvapi.h>
#endif
