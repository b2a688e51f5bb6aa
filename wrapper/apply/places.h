// Which toolkit a path lies in, and the same place in the toolkit that the build uses.
#ifndef APPLY_PLACES_H
#define APPLY_PLACES_H

#include "shadow/shadow.h"

typedef struct {
    enum { PLACE_ELSEWHERE, PLACE_SHADOW, PLACE_INSTALLED, PLACE_MISSING, PLACE_PERHAPS_MISSING } kind;
    const char *root;
    const char *nvcc;   // the real one; NULL if the toolkit is missing
    const char *inside; // as a shadow names it: "/include", "/lib64/stubs"
    bool is_shared;     // with other packages, as in a conda environment
} Place;

// The build's own toolkit. Each part is found when it is first needed, since most calls of a host compiler need none.
typedef struct {
    Setup *setup;
    const char *shadow;
} Places;

Place place_of(const char *path);

// A path that climbs out of a shadow was meant for a neighbour of the real toolkit. NULL for any other path.
const char *place_beside_toolkit(const char *path);

// NULL if there is no toolkit, or no shadow can be made.
const char *places_shadow(Places *places);

// Whether the place is in a toolkit that is missing, or that the toolkit setting outranks.
bool place_is_replaced(Places *places, const Place *place);

// These give NULL if there is no such file. A toolkit that is not replaced has a shadow of its own.
const char *place_in_shadow(Places *places, const Place *place);
const char *place_in_real_toolkit(Places *places, const Place *place);

#endif
