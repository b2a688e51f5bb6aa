// One line that changes whenever a repair could.
#ifndef DRIVER_FINGERPRINT_H
#define DRIVER_FINGERPRINT_H

#include "driver/setup.h"

// `compiler` may be NULL. For a host compiler outside `run`, the line changes only with that program's
// file. NULL, and a message, if the settings are broken.
const char *fingerprint_of(const char *compiler);

#endif
