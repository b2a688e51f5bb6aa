// The variables that lead each kind of build to the shadow toolkit.
#ifndef RUN_ENVIRONMENT_H
#define RUN_ENVIRONMENT_H

#include "shadow/shadow.h"

// The variables by which builds learn a toolkit's root.
TextList environment_root_variables(void);

// Says so, and gives false, if a pack was asked for that no rule has.
bool environment_check_packs(const Setup *setup);

// NAME=value settings: for `run`, and for a shell or MATLAB, where nothing catches gcc.
TextList environment_for_build(const Setup *setup, const char *shadow);
TextList environment_for_shell(const Setup *setup, const char *shadow);

// Where those settings name the shadow by a link in the temporary folder, this process gets its own path instead.
void environment_name_lasting_shadow(void);

// Fills in $ROOT, $INCLUDE and $FILES: the shadow, its headers and its build files.
const char *environment_expand(const char *text, const char *shadow);

void environment_add_search_paths(TextList *settings, const Rule *rule, const char *shadow);

// Puts the folder first in a list of folders, building on an earlier entry of `settings` for that variable.
void environment_put_first(TextList *settings, const char *variable, const char *folder);

#endif
