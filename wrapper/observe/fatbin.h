// Fat binaries, in which nvcc keeps the device code of one source file, and the archives that may hold them.
// Read here because cuobjdump is an optional package, costs a process, and does not show where one of them ends.
#ifndef OBSERVE_FATBIN_H
#define OBSERVE_FATBIN_H

#include "command/arch.h"

typedef struct {
    Bytes bytes;
    TargetList codes;
    int ptx_needs;  // the CUDA version that a driver must know to compile its PTX; 0 if unknown
    int built_with; // the toolkit's version; 0 if unknown
    bool empty;     // it has no functions, like the one that nvcc adds to every link
} Fatbin;

// Finds the next one in `rest`, and moves `rest` past it.
bool fatbin_next(Bytes *rest, Fatbin *fatbin);

typedef struct {
    const char *name; // NULL if the file is no archive
    Bytes bytes;
} Member;

typedef struct {
    Member *items;
    size_t count;
} Members;

// An archive's members, or else the file itself.
Members fatbin_members(Bytes file);

#endif
