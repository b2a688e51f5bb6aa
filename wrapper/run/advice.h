// What `run` and `env` tell the user about a build besides its repairs.
#ifndef RUN_ADVICE_H
#define RUN_ADVICE_H

#include "run/build.h"

// For `env`: speaks up if the working folder is a CMake or Meson build directory that remembers a real nvcc.
void advise_on_build_folder(const char *shadow);

// Each of these gives whether it saw the need, and then ends with the command that will work. `failure` is what the
// build printed.
bool advise_on_missing_toolkit(const Build *build, const char *failure);
bool advise_on_uncaught_compiler(const Build *build, const char *failure);

// A hint for each pack and rule whose `error` text is in a failed build's output.
TextList advice_on_errors(const Build *build, const char *output);

#endif
