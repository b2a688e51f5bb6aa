// CUDA 13 rejects virtual architectures below 7.5, though its ptxas and the driver still take their PTX. So nvcc is
// asked for a carrier architecture, and hidden prefix options put the shim in front of the two steps that must see the
// lower one: the preprocessor, for the macros, and cicc, for the PTX's target line.
#ifndef COMMAND_LOWERING_H
#define COMMAND_LOWERING_H

#include "command/command.h"

#define LOWERING_ARGUMENT "--nvcc-shim-lower="

enum { LOWERING_PASCAL = 60, LOWERING_PASCAL_DOT_PRODUCTS = 61 };

typedef struct {
    int carrier, lowered;
} Lowering;

TextList lowering_options(const char *shim, Lowering lowering);

// Reads an argument that starts with LOWERING_ARGUMENT.
Lowering lowering_read(const char *argument);

// Whether the shim has already put those options in the command.
bool lowering_is_in(const Command *command);

#endif
