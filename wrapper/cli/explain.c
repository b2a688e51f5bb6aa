#include "cli/cli.h"

#include "base/quote.h"
#include "config/version.h"
#include "machine/compilers.h"
#include "apply/folders.h"
#include "call/journal.h"
#include "call/supervise.h"
#include "machine/marker.h"
#include "os/diag.h"

#include <stdio.h>
#include <string.h>

static void print_plan(const Job *job) {
    const Plan *plan = &job->plan;
    TextList gpus = {0};
    for (size_t i = 0; i < job->facts.gpus.kinds.count; i++)
        list_add(&gpus, arch_gpu_name(job->facts.gpus.kinds.items[i].number));
    printf("toolkit: CUDA %s at %s\n", version_name(job->setup->toolkit.version), job->setup->toolkit.root);
    if (gpus.count)
        printf("GPUs: %s\n", list_join(&gpus, ", "));
    if (age_words(&plan->age))
        printf("written for: %s\n", age_words(&plan->age));
    RuleList repairs = plan_repairs(plan);
    for (size_t i = 0; i < repairs.count; i++)
        printf("%s: %s\n    %s\n", repairs.items[i]->id, repairs.items[i]->reason, plan_words(plan, repairs.items[i]));
    if (!repairs.count && !plan->refusal)
        puts(job->command.unparsable ? "the compiler will reject this command, so it runs unchanged"
                                     : "nothing to repair");
    if ((plan->watched.count || job->facts.compiler) && !plan->refusal)
        puts("if the compile fails with an error that a rule knows, that rule is applied and it runs again");
    for (size_t i = 0; i < plan->warnings.count; i++)
        printf("warning: %s\n", plan->warnings.items[i]);
    if (plan->refusal) {
        printf("refused: %s\n", plan->refusal);
        return;
    }
    Process process = job_process(job, &plan->command);
    process.arguments.items[0] = process.program;
    for (size_t i = 0; i < process.environment.count; i++)
        printf("environment: %s\n", quote_shell(process.environment.items[i]));
    printf("runs: %s\n", quote_shell_words(&process.arguments));
}

static Job job_for_host_compiler(Setup *setup, const Command *command, const char *program) {
    const char *real =
        path_name(program) != program && !marker_covers(program) ? program : compilers_find_real(program);
    Job job = job_for_host(setup, command, real ? real : program);
    job_get_ready(&job);
    return job;
}

int cli_explain(TextList arguments) {
    bool json = cli_take_flag(&arguments, "--json");
    cli_take_flag(&arguments, "--");
    // As in a line pasted from a build's log.
    const char *program = tool_nvcc.name;
    if (arguments.count &&
        (text_equal(path_name(arguments.items[0]), program) || tool_for_program(arguments.items[0]) != &tool_nvcc)) {
        program = arguments.items[0];
        cli_take_flag(&arguments, program);
    }
    Setup setup;
    if (!arguments.count)
        return cli_misuse("explain");
    TextList builders =
        LIST("make", "gmake", "cmake", "ninja", "meson", "scons", "pip*", "python*", "*sh", "configure");
    if (text_equal(program, tool_nvcc.name) && text_matches_any(path_name(arguments.items[0]), &builders)) {
        diag_say("explain takes one compiler's command, as in: nvcc-shim explain -- nvcc -arch=sm_20 -c a.cu\n"
                 "For a whole project, nvcc-shim survey says what it will need, and nvcc-shim run -- %s builds it",
                 quote_shell_words(&arguments));
        return CLI_MISUSED;
    }
    if (!setup_load_aloud(&setup))
        return CLI_FAILED;
    Command command = job_parse(&setup.config, program, &arguments);
    const char *shadow = shadow_provide_aloud(&setup);
    TextList moved = folders_mend(&setup, &command, shadow);
    Job job = command.tool == &tool_nvcc ? job_for_nvcc(&setup, &command, shadow, NULL)
                                         : job_for_host_compiler(&setup, &command, program);
    job.facts.moved = moved;
    job.foresee = true;
    job_plan(&job);
    supervise_foresee(&job);
    if (json)
        fputs(journal_line(&job, NULL), stdout);
    else
        print_plan(&job);
    return 0;
}
