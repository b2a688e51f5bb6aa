// One build under `nvcc-shim run`.
#ifndef RUN_BUILD_H
#define RUN_BUILD_H

#include "shadow/shadow.h"

typedef struct {
    Setup setup;
    TextList command; // as given
    Process process;
    const char *shadow; // NULL if none could be made
    const char *folder; // for the files of this run; NULL if none could be made
    const char *journal;
    bool mount;
} Build;

// Runs the command and says what was repaired. `build` must have its `setup` and `mount` set.
Outcome build_run(Build *build, const TextList *command);

// The folder of the `run` that this process is part of, or NULL.
const char *build_folder(void);

// Counts the rule in the summary of that run. False, and not counted, if it is off.
bool build_note_repair(const Setup *setup, const char *rule_id);

// For a face: runs a part of the build, and gives what it printed in `output`, even if nobody else sees that.
Outcome build_run_watched(const Process *process, const char **output);

#endif
