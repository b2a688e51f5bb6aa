// A compiler's part in the loop: what its output shows, and which fixes have proved themselves.
#ifndef CALL_TRIES_H
#define CALL_TRIES_H

#include "call/job.h"

typedef struct {
    Job *job;
    Outcome (*run)(const Job *job, const TextList *stop_at);
    Findings fruitless; // those whose repair changed nothing
    size_t known;       // how many findings there were before the last decision

    // What the user sees if the call fails in the end: the last try whose repairs had all proved themselves.
    Outcome proved;
    size_t known_when_proved;
    bool has_proved;
} Tries;

// Tries the job's plan and those that follow from it. The job is left with the plan of the outcome.
Outcome tries_settle(Tries *tries);

#endif
