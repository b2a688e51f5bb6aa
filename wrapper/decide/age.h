// The range of CUDA releases that a call's code can have been written for. Changes in gcc, glibc and PyTorch count at
// the CUDA release of their day.
#ifndef DECIDE_AGE_H
#define DECIDE_AGE_H

#include "config/config.h"

typedef struct {
    int from, before; // the first release that it can be for, and the first that it cannot; 0 for no bound
    const char *from_evidence, *before_evidence;
    bool stated; // by the setting written-for, which no evidence changes
} Age;

Age age_of_command(const Command *command, const Config *config);

// Takes in that the code uses something which that release dropped.
void age_note_dropped(Age *age, int release, const char *evidence);

// Whether the code is known to be older than that release; known to be no older. It may be neither.
bool age_predates(const Age *age, int release);
bool age_follows(const Age *age, int release);

// For explain. NULL if nothing is known.
const char *age_words(const Age *age);

#endif
