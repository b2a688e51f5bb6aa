// The shim in front of ptxas, where it mends single kernels. It tells the call's face what it did by lines on stderr.
#ifndef DRIVER_ASSEMBLY_H
#define DRIVER_ASSEMBLY_H

#include "base/buffer.h"
#include "base/text.h"

// `argument` starts with ASSEMBLY_ARGUMENT, and `step` is ptxas's command.
_Noreturn void assembly_run(const char *argument, const TextList *step);

// Takes those lines out of what the user is to see.
void assembly_remove_reports(Buffer *output);

#endif
