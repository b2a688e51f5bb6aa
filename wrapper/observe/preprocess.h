// The facts that only the preprocessor can give.
#ifndef OBSERVE_PREPROCESS_H
#define OBSERVE_PREPROCESS_H

#include "decide/plan.h"

void preprocess_and_scan(Facts *facts, const Plan *plan);
void preprocess_and_compare(Facts *facts, const Plan *plan, int asked, int used);
void preprocess_for_leading_macros(Facts *facts, const Command *given, const Plan *plan);
void preprocess_for_layouts(Facts *facts, const Command *given, const Plan *plan);

#endif
