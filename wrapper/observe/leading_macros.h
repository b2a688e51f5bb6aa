// The macros by which a source configures the standard headers before it includes any, such as _GNU_SOURCE.
#ifndef OBSERVE_LEADING_MACROS_H
#define OBSERVE_LEADING_MACROS_H

#include "base/text.h"

// Reads the output of -E -dD, and gives the -D and -U options that have the same effect. `names` holds patterns.
TextList leading_macros(const char *preprocessed, const TextList *names);

#endif
