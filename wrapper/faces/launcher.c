#include "faces/launcher.h"

#include "machine/locate.h"
#include "os/diag.h"
#include "run/interception.h"

#include <stdlib.h>

TextList launch_arguments(const Launch *launch) {
    return (TextList){launch->words.items + 1, launch->words.count - 1};
}

Process launch_process(const Launch *launch) {
    if (launch->caught)
        return (Process){.program = launch->caught, .arguments = launch->words};
    const char *real = locate_real_program(path_name(launch->name), &(TextList){0});
    // A program may find its own parts, or start itself again, by its first argument.
    Process process = {.program = real, .arguments = LIST(real ? real : launch->name)};
    TextList arguments = launch_arguments(launch);
    list_extend(&process.arguments, &arguments);
    return process;
}

bool launch_is_script(const Process *process) {
    Buffer start = {0};
    os_read_file(process->program, 2, &start);
    return text_equal(buffer_text(&start), "#!");
}

_Noreturn void launcher_become(const Process *process) {
    interception_restore();
    if (process->program)
        os_exec(process);
    diag_say("cannot run %s: %s", process->arguments.items[0],
             process->program ? os_last_error() : "it is not on PATH");
    exit(OS_CANNOT_START);
}
