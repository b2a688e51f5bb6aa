// A build's outermost make runs as it was given. It runs again only if it stopped for something that `run` can give
// it: a toolkit's variable, or the makefile of NVIDIA's old SDK.
#ifndef FACES_MAKE_H
#define FACES_MAKE_H

#include "faces/launcher.h"

_Noreturn void make_main(const Launch *launch);

// The name under which make's output says that it could not include the SDK's makefile, or NULL.
const char *make_missing_sdk_makefile(const char *output);

#endif
