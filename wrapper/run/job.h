// One call of nvcc, from its arguments to a plan that needs no more facts.
#ifndef RUN_JOB_H
#define RUN_JOB_H

#include "plan/plan.h"
#include "shadow/shadow.h"

// What every subcommand and every compile starts from.
typedef struct {
    Config config;
    Toolkit toolkit;
} Setup;

// Loads the settings and rules, finds the toolkit, and activates the rules for it. Gives the fault, or NULL.
const char *setup_load(Setup *setup);

// The same for another nvcc, with the settings that are already loaded.
void setup_use_toolkit(Setup *setup, const char *nvcc);

typedef struct {
    const Setup *setup;
    Command command; // as given
    Facts facts;
    Plan plan;
} Job;

// Reads `arguments` together with nvcc's flag variables.
Command job_parse(const Setup *setup, const TextList *arguments);

// Gathers the cheap facts and plans. `shadow` is a root, or NULL. With `foresee`, nothing will be compiled.
Job job_start(const Setup *setup, const Command *command, const char *shadow, bool foresee);

// Plans again, gathering what the plan asks for.
void job_plan(Job *job);

// The real nvcc, set to run `command` in the job's surroundings.
Process job_process(const Job *job, const Command *command);

#endif
