// The searches of the machine that a rule asks for with its key `search`.
#ifndef OBSERVE_SEARCHES_H
#define OBSERVE_SEARCHES_H

#include "decide/plan.h"

// Makes the search that the plan needs, and adds what it found to the facts.
void searches_answer(Facts *facts, const Plan *plan);

// The folder from which the command gets that library's header, such as cudnn's; NULL if none, or the toolkit's.
const char *searches_library_apart(const Facts *facts, const Command *command, const char *stem);

#endif
