// Small compiles that find out, once for each toolkit, whether something works.
#ifndef FACTS_TRIAL_H
#define FACTS_TRIAL_H

#include "facts/toolkit.h"

bool trial_host_compiler(const Toolkit *toolkit, const char *compiler);

// Whether nvcc's undocumented prefix options let `shim` lower the architecture. `compiler` is for -ccbin, or NULL.
bool trial_lowering(const Toolkit *toolkit, const char *shim, const char *compiler);

#endif
