// The program's side of the preloaded library, which hands it each start of a compiler under `run`.
#ifndef RUN_INTERCEPTION_H
#define RUN_INTERCEPTION_H

#include "run/build.h"

// `run` starts its command through the shim with this argument, so that the library sees that start too.
#define INTERCEPTION_START_ARGUMENT "--nvcc-shim-start"

// Has the build's process load the library.
void interception_begin(Build *build);

// The paths that the build looked for, and that --mount would have shown.
TextList interception_sought(const Build *build);

// Lets this process and its children reach the real compilers.
void interception_lift(void);

// Undoes that, for a process that goes on to run more of the build.
void interception_restore(void);

// Has the programs that this process starts read `copy` in place of `file`.
void interception_replace_file(const char *file, const char *copy);

#endif
