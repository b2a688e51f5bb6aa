// The program's face as make, which `nvcc-shim run` puts first on PATH. Each make and sub-make gets overrides for the
// variables that its own makefiles point at a toolkit; MAKEFLAGS would force them on all.
#ifndef CLI_MAKE_H
#define CLI_MAKE_H

#include "base/text.h"

// The make that `run` was given by its path.
#define REAL_MAKE_VARIABLE "NVCC_SHIM_MAKE"

bool make_is_its_name(const char *program);
_Noreturn void make_main(const TextList *words);

#endif
