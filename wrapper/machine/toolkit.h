// What one real toolkit is, and what it accepts.
#ifndef MACHINE_TOOLKIT_H
#define MACHINE_TOOLKIT_H

#include "config/rules.h"
#include "os/os.h"
#include "decide/machine.h"

Toolkit toolkit_inspect(const char *nvcc, const RuleSet *rules);

// Fills in what `nvcc --version` and `nvcc --help` say.
void toolkit_read_version(Toolkit *toolkit, const char *text);
void toolkit_read_help(Toolkit *toolkit, const char *text);

// A run of that nvcc for the shim's own purposes: captured, and untouched by the user's flag variables.
Process toolkit_query(const Toolkit *toolkit, const TextList *arguments);

// The environment change that keeps a wrapper from looping back through the shim; none for a real nvcc.
TextList toolkit_loop_guard(const Toolkit *toolkit);

#endif
