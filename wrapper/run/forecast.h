// What a build of the working folder would meet. Each file is planned as a compile would be, with the errors that the
// rules foresee in place of the compiler's.
#ifndef RUN_FORECAST_H
#define RUN_FORECAST_H

#include "machine/setup.h"
#include "decide/plan.h"
#include "observe/build_files.h"
#include "observe/tree.h"

// One thing to tell, and the files that it concerns.
typedef struct {
    const Rule *rule; // NULL if it is no rule's
    const char *text, *install;
    TextList places;
} Item;

typedef struct {
    Item *items;
    size_t count;
} Items;

typedef struct {
    Tree tree;
    BuildFiles build;
    Gpus gpus;
    Age age;
    Items repairs, refusals, missing, doubts;
    bool age_matters; // an old meaning is in doubt
    TextList unread;  // files that are too large, or not readable
} Forecast;

Forecast forecast_make(Setup *setup);

// Adds the place to the rule's item, which gets the text if it is new.
Item *items_note(Items *items, const Rule *rule, const char *text, const char *place);

#endif
