// What a kernel's PTX shows of how its threads count on each other.
#ifndef OBSERVE_PTX_WARPS_H
#define OBSERVE_PTX_WARPS_H

#include "observe/ptx.h"

// The kernels that rely on their warp running in step, each followed by the functions that it calls. A kernel that
// synchronises its warp itself, or whose lanes may wait for each other, is not among them.
TextList ptx_relying_on_lockstep(const PtxModule *module);

// The kernels that wait in a loop for another block to write global memory, and the functions that they call.
TextList ptx_polling_global_memory(const PtxModule *module);

// The text with the plain global loads of those functions sent past the L1 cache; NULL if they have none.
const char *ptx_load_past_l1(const char *text, const TextList *functions);

#endif
