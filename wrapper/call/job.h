// One call of a compiler, from its arguments to a plan that needs no more facts.
#ifndef CALL_JOB_H
#define CALL_JOB_H

#include "shadow/shadow.h"
#include "observe/facts.h"

typedef struct {
    Setup *setup;
    Command command;       // as given, but for the toolkit's folders
    const char *called_as; // the name that the build gave a host compiler, if it is not its path
    Facts facts;
    Plan plan;
    bool ready;   // the toolkit is known, the rules are activated, and the facts are gathered
    bool foresee; // nothing will be compiled
    int tries;
} Job;

// Reads `arguments` together with the tool's flag variables. `program` is the name that it was called by.
Command job_parse(const Config *config, const char *program, const TextList *arguments);

// For nvcc: gathers the cheap facts. `shadow` is a root, or NULL. `input` holds the standard input, or is NULL.
Job job_for_nvcc(Setup *setup, const Command *command, const char *shadow, const char *input);

// For the host compiler at that path. Only the settings need be loaded, and the plan is to run it as given.
Job job_for_host(Setup *setup, const Command *command, const char *compiler);

// Does what job_for_host put off. False if there is no toolkit, and so no rule that holds.
bool job_get_ready(Job *job);

// Plans, gathering what the plan asks for.
void job_plan(Job *job);

// The real tool, set to run `command` in the job's surroundings.
Process job_process(const Job *job, const Command *command);

#endif
