// The device code in a program, library, object or archive, and whether it runs on a GPU.
#ifndef OBSERVE_BINARY_H
#define OBSERVE_BINARY_H

#include "observe/fatbin.h"

// The device code of one source file, or of one device link.
typedef struct {
    Fatbin fatbin;
    const char *member; // of the archive, or NULL
    size_t first;       // the index of the first unit of the same member
    bool relocatable;
    bool spare; // relocatable code that was linked already; the driver links it again if it must
} Unit;

typedef struct {
    Unit *items;
    size_t count;
} Binary;

// The units borrow the bytes.
Binary binary_read(Bytes file);

// From best to worst.
typedef enum { FATE_RUNS, FATE_JIT, FATE_PTX_TOO_NEW, FATE_RUNTIME_TOO_NEW, FATE_NO_CODE } Fate;

typedef struct {
    Fate fate;        // the worst of any unit
    const Unit *unit; // the first with that fate; NULL if the binary has no kernels
    const Target *code;
    size_t judged, failing; // units
} Verdict;

// `driver` is 0 if unknown, and then counts as new enough.
Verdict binary_judge(const Binary *binary, int gpu, int driver);
bool fate_fails(Fate fate);

#endif
