// The relocatable device code in the objects and archives that a link is given.
#ifndef OBSERVE_OBJECTS_H
#define OBSERVE_OBJECTS_H

#include "decide/facts.h"

// Adds nothing for a file without relocatable device code.
void objects_read(DeviceObjects *objects, const char *path);
void objects_read_bytes(DeviceObjects *objects, const char *path, const char *bytes, size_t size);

#endif
