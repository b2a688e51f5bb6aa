// A build's journal, added up.
#ifndef RUN_DIGEST_H
#define RUN_DIGEST_H

#include "base/text.h"

// How often one rule repaired, or warned.
typedef struct {
    const char *id;
    const char *text; // its reason, or its first warning
    size_t count;
    bool is_routine; // a repair that only lets the code build as it did
} Tally;

typedef struct {
    Tally *items;
    size_t count;
} Tallies;

typedef struct {
    Tallies repairs, warnings;
    size_t nvcc_calls, host_calls, failures, cuda_compiles, targets;
    size_t real_failures;     // those that were no configure test
    const char *cause, *hint; // of the first of those; each may be NULL
    bool is_refusal;
    const char *directory;
    TextList command;
} Digest;

Digest digest_read(const char *journal, size_t size);

#endif
