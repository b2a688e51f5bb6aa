// Which of a build's own settings name a toolkit, and what stands in for them.
#ifndef RUN_TOOLKIT_PATH_H
#define RUN_TOOLKIT_PATH_H

#include "call/job.h"

// What a variable for a toolkit names within one, installed or missing: "", "/bin" or "/bin/nvcc". NULL if its value
// is some other path.
const char *toolkit_path_inside(const char *path);

// Whether a variable of that name is for a toolkit's root or nvcc.
bool toolkit_path_names_root(const char *name);

// Whether the path is a shadow, or its bin/ or nvcc.
bool toolkit_path_is_shadows(const char *path);

// The shadow for the toolkit at that path, or for the default one if it is missing or the toolkit setting outranks it.
const char *toolkit_path_shadow(const char *path);

// What stands in for such a variable's value, or NULL if it is to stay. Counts as a repair.
const char *toolkit_path_redirect(const char *path);

// A name for the shadow that a recipe can use without quotes.
const char *toolkit_path_plain(const char *shadow);

#endif
