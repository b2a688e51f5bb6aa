// The relocatable device code in the objects and archives that a link is given.
#ifndef FACTS_OBJECTS_H
#define FACTS_OBJECTS_H

#include "command/arch.h"

typedef struct {
    const char *file;
    bool in_archive;  // so it may not be linked at all
    TargetList codes; // each has `code` and `kind`
} DeviceObject;

typedef struct {
    DeviceObject *items;
    size_t count;
} DeviceObjects;

// Adds nothing for a file without relocatable device code.
void objects_read(DeviceObjects *objects, const char *path);
void objects_read_bytes(DeviceObjects *objects, const char *path, const char *bytes, size_t size);

#endif
