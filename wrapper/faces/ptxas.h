// The shim in front of ptxas, where it mends single kernels. It tells the call's face what it did by lines on stderr.
#ifndef FACES_PTXAS_H
#define FACES_PTXAS_H

#include "base/buffer.h"
#include "base/text.h"

// `argument` starts with ASSEMBLY_ARGUMENT, and `step` is ptxas's command.
_Noreturn void ptxas_main(const char *argument, const TextList *step);

#endif
