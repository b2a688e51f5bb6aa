// NAME=value settings as lines for Windows's two shells.
#ifndef RUN_SHELLS_H
#define RUN_SHELLS_H

#include "base/text.h"

// All ASCII, since PowerShell reads a program's output in the console's code page.
void shells_print_powershell(const TextList *settings);

// For a batch file.
void shells_print_cmd(const TextList *settings);

#endif
