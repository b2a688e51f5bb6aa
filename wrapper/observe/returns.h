// Telling a function that lacks its return from one that only seems to.
#ifndef OBSERVE_RETURNS_H
#define OBSERVE_RETURNS_H

#include "base/text.h"

// The compiler's messages, less each "control reaches end" for a function whose last statement is a switch or an
// assert. Current code has that warning too, and never gets there.
const char *returns_without_false_alarms(const char *messages);

#endif
