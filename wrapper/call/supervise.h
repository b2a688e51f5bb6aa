// Calls that need the shim after the real tool: another try, a seal, a hint.
#ifndef CALL_SUPERVISE_H
#define CALL_SUPERVISE_H

#include "call/job.h"

// Whether the plan, or what the scan could not see, leaves anything to do.
bool supervise_is_needed(const Job *job);

// Runs the job to its end, and prints the output of the try that counts.
Outcome supervise(Job *job);

// For a job that compiles nothing: brings the plan to where the tries would, by compiling to a temporary file, if a
// repair that changes device code waits on them.
void supervise_foresee(Job *job);

#endif
