// UTF-8 copies of a command's sources, for the length of one run of nvcc. All the files that the scan read are copied,
// into a private tree with the shape of the original, so that quoted includes lead from copy to copy.
#ifndef FACTS_COPIES_H
#define FACTS_COPIES_H

#include "command/command.h"
#include "os/os.h"
#include "source/scan.h"

typedef struct {
    const char *folder; // NULL if there are no copies
    const char *fault;  // why they could not be made
    TextList listings;  // files in which nvcc may name them
} Copies;

// Makes the copies, if the scan converted any file, and points `command` at them.
Copies copies_make(const Scan *scan, Command *command);

// Removes them, and puts the originals' names into what nvcc printed and into its dependency files.
void copies_finish(const Copies *copies, Outcome *outcome);

#endif
