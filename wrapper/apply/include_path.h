// The shadow's headers in gcc's variables for system folders, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH.
#ifndef APPLY_INCLUDE_PATH_H
#define APPLY_INCLUDE_PATH_H

#include "machine/toolkit.h"

// For `env`, where no face sees gcc's arguments: the NAME=value settings for a shell. They name the real folder after
// the shadow's, since gcc then ignores an -I of it.
TextList include_path_for_shell(const Toolkit *toolkit, const char *shadow);

// Takes those settings back, for this process and its children.
void include_path_withdraw(void);

// Has this process's children search the shadow's headers, after the user's own folders.
void include_path_append(const char *shadow);

#endif
