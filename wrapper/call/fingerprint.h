// One line that changes whenever a repair could.
#ifndef CALL_FINGERPRINT_H
#define CALL_FINGERPRINT_H

#include "machine/setup.h"

// `compiler` may be NULL. For a host compiler outside `run`, the line changes only with that program's
// file. NULL, and a message, if the settings are broken.
const char *fingerprint_of(const char *compiler);

#endif
