// One try of a plan: its steps, and the real tool with its output held back.
#ifndef CALL_TRY_H
#define CALL_TRY_H

#include "call/job.h"

// The try is ended early at an #error that holds one of the patterns in `stop_at`, which may be NULL.
Outcome try_plan(const Job *job, const TextList *stop_at);

// The user's own command on the real toolkit, as a job that plans nothing.
Job try_as_without_shim(const Job *job);

// What the tool said, as the rules' texts expect it.
const char *try_diagnostics(const Job *job, const Outcome *outcome);

// Passes on what was held back. Output that cannot be written fails the call, as it would have failed the tool.
void try_show(Outcome *outcome);

// It failed, and not because it was stopped.
bool try_failed(const Outcome *outcome);

#endif
