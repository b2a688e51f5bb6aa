// Small changes to finished device code, which NVIDIA does not document. docs/internals.md says how they are checked.
#ifndef APPLY_CUBIN_H
#define APPLY_CUBIN_H

#include "base/text.h"

// Turns each YIELD into NOP in those functions, or in all if `functions` is NULL. A warp can part for good only at a
// YIELD. Gives the names of those that had one. The code must be for 7.0 or later.
TextList cubin_remove_yields(Buffer *cubin, const TextList *functions);

// Whether it holds a second form of the code, which that does not reach.
bool cubin_has_second_form(const Buffer *cubin);

// Changes the virtual architecture that it reports.
void cubin_set_virtual_architecture(Buffer *cubin, int number);

#endif
