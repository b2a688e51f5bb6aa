// One change to the user's command, which itself stays as it came.
#ifndef PLAN_EDIT_H
#define PLAN_EDIT_H

#include "command/command.h"
#include "config/rules.h"

typedef enum {
    EDIT_REMOVE,      // `argument`
    EDIT_REPLACE,     // `argument`, by `with`
    EDIT_INSERT,      // `with`
    EDIT_VARIABLE,    // `from` becomes `to`
    EDIT_SEARCH_PATH, // the folder `to` goes first in the variable `from`
    EDIT_STEP,
    EDIT_TARGET,  // `from` gives way to `to`, and either may be NULL. Implied edits spell the result
    EDIT_PATH,    // nvcc knows the path `from` as `to`. Implied edits spell that too
    EDIT_HEADERS, // the shadow's headers serve the source
} EditKind;

// Work besides the one run of the real tool.
typedef enum {
    STEP_CONVERT,     // before: the tool gets UTF-8 copies of the sources
    STEP_ZEROS,       // before: it gets copies in which the line at `place` orders no pointer against 0
    STEP_DECLARE,     // before: it gets copies in which the file at `place` starts by declaring the function `to`
    STEP_RUN,         // before: the command `words`
    STEP_HIDE,        // during: the names that only old code uses are hidden, so that an error shows who needs them
    STEP_SEAL,        // after: the object is device-linked by itself
    STEP_ASSEMBLE,    // after: the PTX is assembled on trial, since its faults would show only when it is loaded
    STEP_MEND_KERNEL, // during: in front of ptxas, by an option that an implied edit adds
    STEP_CHECK_THRUST_NAMES,
    STEP_RETREAT, // after a failure: another try, with the finding `from`
} Step;

typedef struct {
    EditKind kind;
    const Rule *rule;
    bool implied;      // it only serves another edit, or asks a question: no repair by itself
    const char *place; // what in the source or the inputs called for it, or NULL
    size_t argument;
    Argument with;
    const char *from, *to;
    Step step;
    TextList words; // of the step, or of the argument as it was
} Edit;

// Changes a copy of the user's command, and the NAME=value settings that go with it.
void edit_apply(const Edit *edit, Command *command, TextList *environment);

// What it does, for notices, explain and the journal.
const char *edit_words(const Edit *edit);

#endif
