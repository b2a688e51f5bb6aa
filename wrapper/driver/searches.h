// The searches of the machine that a rule asks for with its key `search`.
#ifndef DRIVER_SEARCHES_H
#define DRIVER_SEARCHES_H

#include "plan/plan.h"

// Makes the search that the plan needs, and adds what it found to the facts.
void searches_answer(Facts *facts, const Plan *plan);

#endif
