// The loop that every face runs: the tool, then what its output shows, and the tool again while that is new.
#ifndef CALL_LOOP_H
#define CALL_LOOP_H

#include "os/os.h"

// Each function gets `state`.
typedef struct {
    void *state;
    Outcome (*run)(void *state);

    // Takes in the outcome, and gives whether there is something new to try.
    bool (*decide)(void *state, const Outcome *outcome);

    // The outcome to go on from, for a tool whose fixes can be withdrawn. NULL to go on from the later one.
    Outcome (*weigh)(void *state, const Outcome *before, const Outcome *after);
} Loop;

Outcome loop_run(const Loop *loop);

#endif
