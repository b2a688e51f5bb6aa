/* Reads all of Thrust and CUB with libcu++'s namespace under another name, which leaves `cuda` to the project. */
#ifdef __cplusplus
#pragma GCC system_header
#define cuda nvcc_shim_cuda
#include "thrust_everything.h"
#ifdef __CUDACC__
#include <cub/cub.cuh>
#endif
#undef cuda

THRUST_NAMESPACE_BEGIN
namespace cuda = nvcc_shim_cuda;
namespace system {
namespace cuda = nvcc_shim_cuda;
}
THRUST_NAMESPACE_END
#endif
