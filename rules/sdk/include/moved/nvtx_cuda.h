/* NVTX 2's header of this name; see nvToolsExt.h. */
#include <nvtx3/nvToolsExtCuda.h>
