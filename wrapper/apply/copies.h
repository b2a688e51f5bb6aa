// Changed copies of a command's sources, for one run of the compiler. All the files that the scan read are copied,
// into a private tree with the shape of the original, so that quoted includes lead from copy to copy.
#ifndef APPLY_COPIES_H
#define APPLY_COPIES_H

#include "decide/plan.h"

typedef struct {
    const char *folder; // NULL if there are no copies
    const char *fault;  // why they could not be made
    TextList listings;  // files in which nvcc may name them
} Copies;

bool copies_are_needed(const Plan *plan);

// Makes the copies, if the plan has a step for them, and points `command` at them.
Copies copies_make(const Scan *scan, const Plan *plan, Command *command);

// Removes them, and puts the originals' names into what nvcc printed and into its dependency files.
void copies_finish(const Copies *copies, Outcome *outcome);

#endif
