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

// In front of ptxas, the shim's argument starts with this and goes on with the jobs that it has there.
#define ASSEMBLY_ARGUMENT "--nvcc-shim-assemble="
#define ASSEMBLY_KERNELS "+kernels"
#define ASSEMBLY_LINKS "+links"
#define ASSEMBLY_L1 "+loads"
#define ASSEMBLY_HALVES "+halves"

// A line on stderr that starts so is a report of one of the shim's own steps, for the rules to read.
#define STEP_REPORT "nvcc-shim step: "

// What it reports, before a kernel's name. The rules look for these words.
#define ASSEMBLY_MENDED "kept lockstep in"
#define ASSEMBLY_UNREACHED "cannot keep lockstep in"
#define ASSEMBLY_SENT_PAST_L1 "sent loads past L1 in"
#define ASSEMBLY_CONVERTS_HALF "a half is converted by value to or from"

TextList assembly_options(const char *shim, const TextList *jobs);

#endif
