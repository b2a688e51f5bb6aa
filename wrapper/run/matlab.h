// `env --matlab`: the shim's settings for a MATLAB that is already open.
#ifndef RUN_MATLAB_H
#define RUN_MATLAB_H

#include "shadow/shadow.h"

// Writes the option file for `mex -f`, prints MATLAB statements, and gives the exit status.
int matlab_print_settings(const Setup *setup, const char *shadow);

#endif
