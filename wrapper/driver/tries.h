// Trying again while the compiler's output shows a repair.
#ifndef DRIVER_TRIES_H
#define DRIVER_TRIES_H

#include "driver/job.h"

typedef struct {
    Job *job;
    Outcome (*run)(const Job *job, const TextList *stop_at);
    TextList fruitless; // findings whose repair changed nothing
} Tries;

// Tries the job's plan and those that follow from it. The job is left with the plan of the outcome.
Outcome tries_settle(Tries *tries);

#endif
