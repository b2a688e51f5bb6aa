// C functions that are defined with a plain `inline`. Until gcc 5 that also gave a definition for the linker.
#ifndef OBSERVE_INLINES_H
#define OBSERVE_INLINES_H

#include "command/command.h"

// A report for the rules to read if a source has such a function, and the command's object or link lacks it; else "".
// `output` is what the command has printed.
const char *inlines_report(const Command *command, const char *output);

#endif
