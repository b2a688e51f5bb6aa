// The gcc that nvcc would use, and an installed g++ to use instead when that one is too new.
#ifndef MACHINE_HOST_COMPILER_H
#define MACHINE_HOST_COMPILER_H

#include "machine/toolkit.h"

// Whether NVCC_CCBIN is set, and this nvcc is sure to read it.
bool host_compiler_variable_counts(const Toolkit *toolkit);

HostCompiler host_compiler_find(const Toolkit *toolkit);

// The installed releases of g++ before that one which work with the toolkit, newest first.
TextList host_compilers_older(const Toolkit *toolkit, int version);

#endif
