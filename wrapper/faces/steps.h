// This program as the prefix of one of nvcc's own steps; command/lowering.h says why.
#ifndef FACES_STEPS_H
#define FACES_STEPS_H

#include "command/lowering.h"

// `step` is the program that nvcc meant to run, with its arguments.
_Noreturn void steps_run(Lowering lowering, const TextList *step);

// One argument of the preprocessor, with the architecture macros lowered.
const char *steps_lower_macro(Lowering lowering, const char *argument);

#endif
