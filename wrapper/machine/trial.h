// Small compiles that find out, once for each toolkit, whether something works.
#ifndef MACHINE_TRIAL_H
#define MACHINE_TRIAL_H

#include "machine/toolkit.h"

bool trial_host_compiler(const Toolkit *toolkit, const char *compiler);

// Whether nvcc's undocumented prefix options let `shim` lower the architecture. `compiler` is for -ccbin, or NULL.
bool trial_lowering(const Toolkit *toolkit, const char *shim, const char *compiler);

#endif
