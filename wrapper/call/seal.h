// A sealed object holds relocatable device code that is already device-linked, so that any linker takes it as it took
// the whole-program object that the build expects.
#ifndef CALL_SEAL_H
#define CALL_SEAL_H

#include "call/job.h"

// Compiles the job's one source and seals it. The output appears whole or not at all.
Outcome seal_compile(const Job *job);

#endif
