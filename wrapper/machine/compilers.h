// The host compiler behind a link to this program, which a user has named or a build tree has stored.
#ifndef MACHINE_COMPILERS_H
#define MACHINE_COMPILERS_H

#include "base/text.h"

// Lists, a line each, the compilers that an outer call has handed this command to. One may be a wrapper that calls
// back.
#define COMPILERS_PASSED_VARIABLE "NVCC_SHIM_COMPILERS_PASSED"

// The compiler that this program stands for when it is called as `program`, or NULL.
const char *compilers_find_real(const char *program);

#endif
