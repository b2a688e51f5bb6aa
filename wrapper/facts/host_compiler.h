// The gcc that nvcc would use, and an installed g++ to use instead when that one is too new.
#ifndef FACTS_HOST_COMPILER_H
#define FACTS_HOST_COMPILER_H

#include "facts/toolkit.h"

typedef struct {
    const char *path; // NULL if there is none on PATH
    int version;      // its major version; 0 if it is no gcc
    bool too_new;
    const char *replacement; // the newest g++ that compiles a kernel with this toolkit, or NULL
} HostCompiler;

HostCompiler host_compiler_find(const Toolkit *toolkit);

#endif
