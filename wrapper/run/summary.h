// What `run` says when the build has ended.
#ifndef RUN_SUMMARY_H
#define RUN_SUMMARY_H

#include "run/build.h"

// `output` is the end of what the build printed.
void summary_print(const Build *build, const Outcome *outcome, const char *output);

#endif
