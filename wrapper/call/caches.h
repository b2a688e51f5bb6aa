// What a compiler cache must learn from the preprocessor's output, which it takes for all that a compile depends on.
#ifndef CALL_CACHES_H
#define CALL_CACHES_H

#include "call/job.h"

// Whether ccache or sccache has started this call to preprocess a source.
bool caches_ask(const Command *command);

// For such a call: adds to its output whatever a repair could make the object depend on.
void caches_extend_output(Job *job, Outcome *outcome);

#endif
