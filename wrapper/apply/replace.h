// The one way in which a private copy of a file is changed.
#ifndef APPLY_REPLACE_H
#define APPLY_REPLACE_H

#include "decide/fix.h"

// Makes the replacements, in any order, whose offsets are all into the text as it was. One that overlaps an earlier one
// is left out.
void replace_in(Buffer *text, Replacements *replacements);

// Adds those that keep the line from ordering a pointer against 0, which no option makes today's g++ accept.
void replace_ordered_zeros(Replacements *replacements, const Buffer *text, int line);

#endif
