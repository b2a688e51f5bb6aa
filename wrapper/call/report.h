// What one call says of itself.
#ifndef CALL_REPORT_H
#define CALL_REPORT_H

#include "call/journal.h"

// Adds the call to the journal, and prints its notice, warnings and hint. `ending` may be NULL.
void report_job(const Job *job, const Ending *ending);

#endif
