// The gcc that nvcc would use, and an installed g++ to use instead when that one is too new.
#ifndef FACTS_HOST_COMPILER_H
#define FACTS_HOST_COMPILER_H

#include "facts/toolkit.h"

typedef struct {
    const char *path; // NULL if there is none on PATH
    int version;      // its major version; 0 if it is no gcc
    bool too_new;
    const char *replacement; // NVCC_CCBIN, else the newest g++ that works with this toolkit, else NULL
} HostCompiler;

// Whether NVCC_CCBIN is set, and this nvcc is sure to read it.
bool host_compiler_variable_counts(const Toolkit *toolkit);

HostCompiler host_compiler_find(const Toolkit *toolkit);

#endif
