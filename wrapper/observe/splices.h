// Lines that the compiler joins by mistake.
#ifndef OBSERVE_SPLICES_H
#define OBSERVE_SPLICES_H

#include "decide/source.h"

// The lines whose // comment ends in a double-byte character that the compiler takes for a backslash.
LineList splices_find_false(const Buffer *text);

#endif
