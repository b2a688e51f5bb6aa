/* Gives whichever cuDNN the build would have found the same additions as the shadow's cudnn.h. */
#pragma GCC system_header
#include_next <cudnn.h>

#include <nvcc_shim/cudnn_algorithms.h>
