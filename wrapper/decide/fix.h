// One change to the user's command, which itself stays as it came.
#ifndef DECIDE_FIX_H
#define DECIDE_FIX_H

#include "command/command.h"
#include "config/rules.h"

typedef enum {
    FIX_REMOVE,      // `argument`
    FIX_REPLACE,     // `argument`, by `with`
    FIX_INSERT,      // `with`
    FIX_VARIABLE,    // `from` becomes `to`
    FIX_SEARCH_PATH, // the folder `to` goes first in the variable `from`
    FIX_STEP,
    FIX_TARGET,  // `from` gives way to `to`, and either may be NULL. Implied fixes spell the result
    FIX_PATH,    // nvcc knows the path `from` as `to`. Implied fixes spell that too
    FIX_HEADERS, // the shadow's headers serve the source
} FixKind;

// Work besides the one run of the real tool.
typedef enum {
    STEP_CONVERT,     // before: the tool gets UTF-8 copies of the sources
    STEP_ZEROS,       // before: it gets copies in which the line at `place` orders no pointer against 0
    STEP_DECLARE,     // before: it gets copies in which the file at `place` starts by declaring the function `to`
    STEP_RUN,         // before: the command `words`
    STEP_SEAL,        // after: the object is device-linked by itself
    STEP_ASSEMBLE,    // after: the PTX is assembled on trial, since its faults would show only when it is loaded
    STEP_MEND_KERNEL, // during: in front of ptxas, by an option that an implied fix adds
    STEP_CHECK_THRUST_NAMES,
} Step;

typedef struct {
    FixKind kind;
    const Rule *rule;
    bool implied;      // it only serves another fix, or asks a question: no repair by itself
    const char *place; // what in the source or the inputs called for it, or NULL
    size_t argument;
    Argument with;
    const char *from, *to;
    Step step;
    TextList words; // of the step, or of the argument as it was
} Fix;

// A change to a private copy of a file.
typedef struct {
    size_t offset, length;
    const char *text;
} Replacement;

typedef struct {
    Replacement *items;
    size_t count;
} Replacements;

// Changes a copy of the user's command, and the NAME=value settings that go with it.
void fix_apply(const Fix *fix, Command *command, TextList *environment);

// What it does, for notices, explain and the journal.
const char *fix_words(const Fix *fix);

#endif
