// Where a source shows what the rules look for.
#ifndef OBSERVE_SIGHTINGS_H
#define OBSERVE_SIGHTINGS_H

#include "decide/source.h"
#include "observe/kernels.h"
#include "config/pattern.h"
#include "config/query.h"

typedef struct Matcher Matcher;

// `sightings` has an entry for each query, and collects what the calls below find.
Matcher *matcher_new(const Queries *queries, Sighting *sightings);

// The tokens must have their `live` and `in_device` set. `macros` holds the names that the source defines.
void matcher_search(Matcher *matcher, const char *file, const TokenList *tokens, const TextSet *macros);

// `in_project` says that the project has the header itself.
void matcher_note_include(Matcher *matcher, const char *header, bool in_project, Sighting where);
void matcher_note_kernels(Matcher *matcher, const Kernels *kernels, const char *file);

#endif
