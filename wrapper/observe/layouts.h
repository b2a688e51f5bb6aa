// Whether two preprocessed forms of a source give a class of the project's headers different members.
#ifndef OBSERVE_LAYOUTS_H
#define OBSERVE_LAYOUTS_H

#include "base/text.h"

// "file:line" of a data member or virtual function that only one of them has, or NULL. `source` itself is left out,
// since no other file shares its classes.
const char *layouts_differ(const char *first, const char *second, const char *source, const TextList *foreign_folders);

#endif
