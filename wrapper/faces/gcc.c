#include "faces/gcc.h"

#include "machine/compilers.h"
#include "apply/folders.h"
#include "call/report.h"
#include "call/supervise.h"
#include "os/diag.h"

#include <stdlib.h>

// An nvcc that the build calls past the shim sets these for its steps, whose sources are not the user's.
static bool is_step_of_nvcc(void) {
    return os_variable("_THERE_") && os_variable("_HERE_");
}

// A file that is no regular one cannot be read twice.
static bool can_be_tried_again(const Command *command) {
    size_t inputs = 0;
    for (size_t i = 0; i < command->count; i++) {
        const char *path = command->items[i].name ? NULL : command->items[i].value;
        if (path && (text_equal(path, "-") || text_starts(path, "/dev/") || text_starts(path, "/proc/")))
            return false;
        inputs += path != NULL;
    }
    return inputs && !command->unparsable && command_phase(command) != PHASE_QUERY;
}

static _Noreturn void become_compiler(const Process *process) {
    if (process->program)
        os_exec(process);
    launcher_become(process);
}

_Noreturn void gcc_main(const Launch *launch) {
    static Setup setup;
    const char *real = launch->caught ? launch->caught : compilers_find_real(launch->name);
    const char *passed = os_variable(COMPILERS_PASSED_VARIABLE);
    TextList arguments = launch_arguments(launch);
    // gcc finds its own parts by its argv[0].
    Process as_given = {.program = real, .arguments = LIST(launch->caught || !real ? launch->words.items[0] : real)};
    list_extend(&as_given.arguments, &arguments);
    if (real)
        os_set_variable(COMPILERS_PASSED_VARIABLE, text_format("%s\n%s", passed ? passed : "", real));
    if (!real || passed || is_step_of_nvcc())
        become_compiler(&as_given);
    const char *error = config_load(&setup.config);
    if (error) {
        diag_say("error: %s", error);
        exit(1);
    }
    Command command = job_parse(&setup.config, launch->name, &arguments);
    TextList moved = folders_mend(&setup, &command, NULL);
    Job job = job_for_host(&setup, &command, real);
    job.called_as = as_given.arguments.items[0];
    job.facts.moved = moved;
    if (!can_be_tried_again(&command) || list_has(&setup.config.disabled, "all")) {
        Process mended = job_process(&job, &command);
        become_compiler(&mended);
    }
    if ((moved.count || plan_may_act_first(&command, &job.facts)) && job_get_ready(&job))
        job_plan(&job);
    if (job.plan.refusal) {
        report_job(&job, NULL);
        exit(1);
    }
    Outcome outcome = supervise(&job);
    os_exit_like(&outcome);
}
