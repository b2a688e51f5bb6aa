// The variables that lead each kind of build to the shadow toolkit.
#ifndef CLI_ENVIRONMENT_H
#define CLI_ENVIRONMENT_H

#include "cli/cli.h"

// Takes `--with PACK` options off the arguments, and makes them settings of this process and its children.
void environment_take_packs(TextList *arguments);

// Says so, and gives false, if a pack was asked for that no rule has.
bool environment_check_packs(const Setup *setup);

// NAME=value settings.
TextList environment_for_build(const Setup *setup, const char *shadow);

#endif
