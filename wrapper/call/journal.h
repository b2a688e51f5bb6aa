// One line of JSON for each call. `run` makes its summary of these, and the log setting gets the same.
#ifndef CALL_JOURNAL_H
#define CALL_JOURNAL_H

#include "call/job.h"

// Set by `nvcc-shim run` to a file in a folder of its own.
#define JOURNAL_VARIABLE "NVCC_SHIM_JOURNAL"

// Starts the journal's lines, and every --json output. A change that only adds a field keeps the number.
#define JSON_START "{\"format\":1,"

// How a call that the shim watched has ended.
typedef struct {
    int status;
    const char *error, *hint; // its first error line, and the way out; each may be NULL
} Ending;

// The journal of the `run` that this process is part of, or NULL.
const char *journal_path(void);

// `ending` is NULL for a call that the shim does not see to its end.
const char *journal_line(const Job *job, const Ending *ending);

// These give whether there is a `run` to sum it up. The second is for other tools than compilers; `rule` may be NULL.
bool journal_add(const Job *job, const Ending *ending);
bool journal_add_other(const Config *config, const char *tool, const Rule *rule);

#endif
