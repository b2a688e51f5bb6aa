// Runs of the real tool on a planned command, for what it has to say. They write none of the command's outputs.
#ifndef OBSERVE_REHEARSAL_H
#define OBSERVE_REHEARSAL_H

#include "decide/plan.h"

// Runs it for each source, with `words` in place of the command's phase and outputs. Unless `keep_targets`, its targets
// and their lowering go too. Gives all that was printed, and the last status that was not 0.
Outcome rehearsal_run(const Facts *facts, const Plan *plan, const TextList *words, bool keep_targets);

// The same with an output file, which is thrown away.
Outcome rehearsal_compile(const Facts *facts, const Plan *plan, TextList words, bool keep_targets);

// The setting that hides the names that only old code uses, after `environment`'s other changes.
const char *rehearsal_hiding(const TextList *environment);

#endif
