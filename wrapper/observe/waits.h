// Compiles a planned command's sources to PTX, to see whether their kernels need cudaDeviceSynchronize().
#ifndef OBSERVE_WAITS_H
#define OBSERVE_WAITS_H

#include "decide/plan.h"

WaitProof waits_examine(const Facts *facts, const Plan *plan);

#endif
