// The shadow toolkit: a folder that looks like the real one, with the shim as bin/nvcc and repaired headers.
#ifndef SHADOW_SHADOW_H
#define SHADOW_SHADOW_H

#include "machine/setup.h"

typedef struct {
    const char *root;  // NULL if none could be made
    const char *fault; // why it is not in the usual place, or why there is none
    bool made_now;
} Shadow;

// The up-to-date shadow for this toolkit and these active rules: the one that this program runs from if that fits,
// else the user's, else one in the temporary directory.
Shadow shadow_provide(const Toolkit *toolkit, const RuleSet *rules);

// The same, after a look at each of its files. For commands that come once in a build.
Shadow shadow_provide_checked(const Toolkit *toolkit, const RuleSet *rules);

// The same in a given folder, which must be missing, empty or a shadow.
Shadow shadow_provide_at(const char *root, const Toolkit *toolkit, const RuleSet *rules);

const char *shadow_nvcc(const char *root);

// The shadow's folder that holds this program under its other names.
#define SHADOW_LAUNCHERS "launchers"
// The files that the shim hands to make and CMake.
#define SHADOW_BUILD_FILES SHADOW_LAUNCHERS "/nvcc-shim-files"
// Within the launchers, a folder that goes on PATH only where sccache is installed.
#define SHADOW_CACHE_LAUNCHERS "caches"

// Says where the shadow went, or that there is none, if that is news.
void shadow_report(const Shadow *shadow);

// Both, for subcommands. Gives the root, or NULL.
const char *shadow_provide_aloud(const Setup *setup);

// The real folders that a shadow mirrors, and the name of each within the shadow.
typedef struct {
    TextList reals, names;
} Mirrored;

// The stages of making one in the empty folder `root`. Each gives false on the first failure.
bool shadow_copy_shim(const char *bin);
bool shadow_mirror(const char *root, const Toolkit *toolkit, Mirrored *folders);
bool shadow_edit_headers(const char *include, const Toolkit *toolkit, const RuleSet *rules);
bool shadow_add_extras(const char *root, const Toolkit *toolkit, const RuleSet *rules);
bool shadow_record_contents(const char *root, const Toolkit *toolkit, const Mirrored *mirrored);

// gcc resolves links in system folders, and a linked header's siblings would then come from the real toolkit. So
// those that lead to an edited header by a bare name become copies.
bool shadow_copy_includers(const char *include);

// If `name` is a link to the folder `target`, it becomes a folder of headers that each ask the rest of the search path
// first. The toolkit has nothing by that name, so the user's own must win.
bool shadow_forward_folder(const char *include, const char *name, const char *target);

// A library that lies in `folder`, outside the toolkit, gets the rules' edits in a copy of its headers, whose names
// start with `stem`. Gives the copy's lasting folder, or NULL.
const char *shadow_edit_library(const char *root, const char *folder, const char *stem, const Toolkit *toolkit,
                                const RuleSet *rules);

// The rules with an edit whose header this toolkit has, but without the text that any of their edits looks for.
TextList shadow_rules_without_effect(const Toolkit *toolkit, const RuleSet *rules);

// Whether no file is lost and no copy is stale. Unless `thorough`, only the times of the upper folders tell of a loss.
bool shadow_contents_hold(const char *root, const Toolkit *toolkit, bool thorough);

// Whether the rule stands for one of the extras.
bool shadow_rule_adds_files(const Rule *rule);

// The toolkit's own folder of libraries, which the shadow's lib64 mirrors.
const char *shadow_real_libraries(const Toolkit *toolkit);

// Where cuDNN's headers are when they are not in the toolkit.
TextList shadow_system_folders(const Toolkit *toolkit);

// Where a user's rule keeps the headers that it names.
const char *shadow_rule_headers(const Rule *rule);

#endif
