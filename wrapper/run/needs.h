// What a surveyed project needs of this machine.
#ifndef RUN_NEEDS_H
#define RUN_NEEDS_H

#include "run/forecast.h"

// Whether one of the headers that the project includes, and that the rule is about, is not installed.
bool needs_header_is_missing(const Setup *setup, const Rule *rule, const TextList *included);

// The rules that read the headers of a framework which the project includes. The framework is taken to be today's.
RuleList needs_rules_for_frameworks(const RuleSet *rules, const TextList *included);

void needs_note_toolkit(Forecast *forecast, const Setup *setup);

#endif
