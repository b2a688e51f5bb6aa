// The shadow toolkit: a folder that looks like the real one, with the shim as bin/nvcc and repaired headers.
#ifndef SHADOW_SHADOW_H
#define SHADOW_SHADOW_H

#include "facts/toolkit.h"

typedef struct {
    const char *root;  // NULL if none could be made
    const char *fault; // why it is not in the usual place, or why there is none
    bool made_now;
} Shadow;

// The up-to-date shadow for this toolkit and these active rules: the one that this program runs from if that fits,
// else the user's, else one in the temporary directory.
Shadow shadow_provide(const Toolkit *toolkit, const RuleSet *rules);

// The same in a given folder, which must be missing, empty or a shadow.
Shadow shadow_provide_at(const char *root, const Toolkit *toolkit, const RuleSet *rules);

const char *shadow_nvcc(const char *root);

// The shadow's folder that holds this program under its other names. Only `run` puts it on PATH.
#define SHADOW_LAUNCHERS "launchers"
// Within that, a folder that goes on PATH only where sccache is installed.
#define SHADOW_CACHE_LAUNCHERS "caches"

// Says where the shadow went, or that there is none, if that is news.
void shadow_report(const Shadow *shadow);

// The stages of making one in the empty folder `root`. Each gives false on the first failure.
bool shadow_copy_shim(const char *bin);
bool shadow_mirror(const char *root, const Toolkit *toolkit);
bool shadow_mirror_headers(const char *include, const Toolkit *toolkit);
bool shadow_edit_headers(const char *include, const Toolkit *toolkit, const RuleSet *rules);

// Where cuDNN's headers are when they are not in the toolkit.
TextList shadow_system_folders(const Toolkit *toolkit);

// Where a user's rule keeps the headers that it names.
const char *shadow_rule_headers(const Rule *rule);

#endif
