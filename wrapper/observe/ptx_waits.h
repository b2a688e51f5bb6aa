// Whether cudaDeviceSynchronize() in device code can be left out. A grid ends only after its children, so a wait for
// them does not matter if nothing that follows it could tell whether they have run.
#ifndef OBSERVE_PTX_WAITS_H
#define OBSERVE_PTX_WAITS_H

#include <stdbool.h>

// With DEVICE_WAIT_OPTION, each such call does nothing and leaves this in the PTX.
#define PTX_WAIT_MARK "// nvcc_shim_wait"

// NULL if every wait in the PTX can go. Else why one cannot, as in "_Z6parentPi goes on to ld.global.u32".
// `linked_further` says that device code which is not in this PTX may call its functions.
const char *ptx_wait_that_matters(const char *ptx, bool linked_further);

#endif
