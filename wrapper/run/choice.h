// The toolkit that `run` builds with when the usual one cannot serve the local GPUs.
#ifndef RUN_CHOICE_H
#define RUN_CHOICE_H

#include "shadow/shadow.h"
#include "machine/gpus.h"

typedef struct {
    const char *fault;   // why the usual toolkit will not do; NULL if it will, or if the user has chosen it
    Toolkit toolkit;     // the one to use instead; its `nvcc` is NULL if none is installed
    const char *install; // then, the command that installs one
} Choice;

// `command` is the build's, which may name a toolkit.
Choice choice_make(const Setup *setup, const Gpus *gpus, const TextList *command);

// Makes the choice for a whole build, and says so.
void choice_apply(Setup *setup, const TextList *command);

// The last release that builds for that GPU.
int choice_last_release(const RuleSet *rules, int gpu);

// A command that needs no root, and puts that release where the shim finds it.
const char *choice_install_command(int version);

#endif
