// sccache runs the steps of `nvcc --dryrun` itself, which loses every repair that is more than an argument, and it has
// no compiler check. So where it is installed, `run` and `env` put this program ahead of it on PATH.
#ifndef FACES_SCCACHE_H
#define FACES_SCCACHE_H

#include "faces/launcher.h"

// Runs an nvcc that is the shim directly, and hands anything else to the real sccache.
_Noreturn void sccache_main(const Launch *launch);

#endif
