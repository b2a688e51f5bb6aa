// How the project's own code differs between two outputs of the preprocessor.
#ifndef OBSERVE_DIFFERENCE_H
#define OBSERVE_DIFFERENCE_H

#include "decide/source.h"

Difference difference_find(const char *before, const char *after, const TextList *foreign_folders);

#endif
