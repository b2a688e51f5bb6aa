// Telling a configure step's trial compile from a real one, by its source and its caller.
#ifndef OBSERVE_CONFIGURE_H
#define OBSERVE_CONFIGURE_H

#include "command/command.h"

// Set while CMake configures. Whatever it compiles then is a trial, but for a `cmake --build` that it starts.
#define CONFIGURING_VARIABLE "NVCC_SHIM_CONFIGURING"

bool configure_is_probing(const Command *command);

// Whether the build only wants to know if nvcc has the command's architectures, in order to choose among them.
bool configure_asks_of_targets(const Command *command);

#endif
