// What the faces share: how they were started, and how they hand over to the real program.
#ifndef FACES_LAUNCHER_H
#define FACES_LAUNCHER_H

#include "os/os.h"

typedef struct {
    const char *name;   // or path, of the program that the build asked for
    const char *caught; // that path, if the library caught its start; NULL if the shim was called under that name
    TextList words;     // as the build gave them, the program's name first
} Launch;

TextList launch_arguments(const Launch *launch);

// The real program, set to run as it was asked to. Its `program` is NULL if there is none.
Process launch_process(const Launch *launch);

// Whether the real program is a script. It runs as it is, and the tool that it starts is caught in its turn.
bool launch_is_script(const Process *process);

// Becomes that process, as a part of the build. If it has no program, says so and ends.
_Noreturn void launcher_become(const Process *process);

#endif
