// The plan: from a command, rules and facts to a list of edits. Nothing in this folder does any I/O.
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "facts/facts.h"

typedef struct {
    const Rule *rule;
    const char *detail; // what it did here; may be NULL
} Edit;

// A costly fact that the plan could not do without. The caller gathers it and plans again.
typedef enum { NEED_NOTHING, NEED_PREPROCESSOR, NEED_LOWERING_TRIAL, NEED_ARCH_COMPARISON, NEED_OLDER_TOOLKIT } Need;

typedef struct {
    Command command;
    Edit *items;
    size_t count;
    TextList warnings;
    const char *refusal;
    TextList environment; // changes for nvcc

    Need need;
    int plain_arch;            // for NEED_PREPROCESSOR: the highest virtual architecture, before any lockstep
    int asked_arch, used_arch; // for NEED_ARCH_COMPARISON
    int old_gpu;               // for NEED_OLDER_TOOLKIT

    // Work that remains after nvcc, and keeps the shim alive.
    bool watching;        // a failure may show a rule's error
    bool converts;        // nvcc gets UTF-8 copies of the sources
    bool seals;           // the shim made the code relocatable
    bool may_seal;        // a failure may show that it must
    bool tries_lockstep;  // a failure may mean that the source needs 7.0
    bool tries_extra_gpu; // a failure may mean that the source is not for that GPU
    bool may_split_thrust;
    const char *hint; // for when the build fails in the end

    TargetList targets; // as nvcc gets them
} Plan;

Plan plan_make(const Command *command, const Facts *facts);

// The one hint for a compile that failed with this output, or NULL.
const char *plan_hint(const Plan *plan, const Facts *facts, const char *output);

#endif
