// Other names for the files that nvcc.exe cannot name in the ANSI code page. docs/windows.md lists the kinds.
#ifndef APPLY_SUBSTITUTES_H
#define APPLY_SUBSTITUTES_H

#include "decide/facts.h"

// What this makes on disk goes when the program exits, and outputs then get the names that were asked for.
Substitutes substitutes_find(const Command *given, const RuleSet *rules);

#endif
