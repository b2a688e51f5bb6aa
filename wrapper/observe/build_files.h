// What a project's makefiles and scripts say, as far as reading them can tell.
#ifndef OBSERVE_BUILD_FILES_H
#define OBSERVE_BUILD_FILES_H

#include "config/rules.h"

// Something in a build file.
typedef struct {
    const char *text, *place;
} Mention;

typedef struct {
    Mention *items;
    size_t count;
} Mentions;

typedef struct {
    Mentions targets;  // as sm_35
    Mentions options;  // that a rule may have something to say about
    Mentions toolkits; // the paths of toolkits that are not installed
    Mentions rules;    // the ids of those whose `build-text` is there
    Mention tested;    // a missing toolkit whose existence a build tests; its text is NULL if there is none
} BuildFiles;

BuildFiles build_files_read(const TextList *paths, const RuleSet *rules);

// The place of the first mention that has this text, or NULL.
const char *mentions_place(const Mentions *mentions, const char *text);

#endif
