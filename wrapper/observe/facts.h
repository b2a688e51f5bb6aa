// Gathering what decide/facts.h describes.
#ifndef OBSERVE_FACTS_H
#define OBSERVE_FACTS_H

#include "machine/gpus.h"
#include "machine/host_compiler.h"
#include "observe/objects.h"
#include "observe/scan.h"
#include "machine/toolkit.h"
#include "decide/plan.h"

// Fills in the cheap facts. `facts` must have the fields before those set.
void facts_gather(Facts *facts, const Command *command);

// The rules that have conditions on `header`, and find the command's headers so.
RuleList facts_judge_headers(const RuleSet *rules, const Command *command);

// Finds out what the plan for the command `given` asks for.
void facts_answer(Facts *facts, const Command *given, const Plan *plan);

// Takes in a try that failed with this output.
void facts_note_failure(Facts *facts, const Command *given, const char *output);

// --- The parts of those. ---

void facts_scan(Facts *facts, const Command *command);

// The folders in which the command looks for headers, and for libraries, in their order.
TextList facts_include_folders(const Command *command);
TextList facts_library_folders(const Facts *facts, const Command *command);

// The folders whose headers are not the project's, with links resolved.
TextList facts_foreign_folders(const Facts *facts, const Command *command);

void facts_look_for_libraries(Facts *facts, const Command *command);
bool facts_inputs_hold_kernels(const Command *command);
void facts_read_symbols(Facts *facts, const Command *command);

// The file that the linker would take for an -l, from the command's own folders. NULL if it is not there.
const char *facts_users_library(const Command *command, const char *name, const char *extension);

// The values of a host compiler's option among `words`, glued on or not.
void facts_add_host_values(TextList *values, const TextList *words, const char *option);

#endif
