/* NVTX 2's header, which left with its library in CUDA 12.9. NVTX 3 has the same calls and needs no library. */
#include <nvtx3/nvToolsExt.h>
