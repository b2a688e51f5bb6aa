#include "call/job.h"

#include <string.h>

static const char *variable_or_null(const char *name) {
    return name ? os_variable(name) : NULL;
}

Command job_parse(const Config *config, const char *program, const TextList *arguments) {
    const Tool *tool = tool_for_program(program);
    CommandLine line = {*arguments, variable_or_null(tool->prepend_variable), variable_or_null(tool->append_variable)};
    TextList takes_value = rules_options_with_values(&config->rules, tool);
    Command command = command_parse(tool, &line, &takes_value);
    command.all_cxx = strstr(path_name(program), "++") != NULL;
    return command;
}

static void gather(Job *job, const char *shadow) {
    // On Windows a shadow holds only the shim, and nvcc works from its own toolkit.
    job->facts.shadow = OS_WINDOWS ? NULL : shadow;
    job->facts.shim = job->facts.shadow ? shadow_nvcc(shadow) : os_own_path();
    if (!OS_WINDOWS && command_phase(&job->command) == PHASE_LINK)
        job->facts.libraries = shadow_real_libraries(&job->setup->toolkit);
    facts_gather(&job->facts, &job->command);
    job->ready = true;
}

Job job_for_host(Setup *setup, const Command *command, const char *compiler) {
    return (Job){.setup = setup,
                 .command = *command,
                 .facts = {.config = &setup->config,
                           .toolkit = &setup->toolkit,
                           .compiler = compiler,
                           .headers_fit = facts_judge_headers(&setup->config.rules, command)},
                 .plan.command = *command};
}

Job job_for_nvcc(Setup *setup, const Command *command, const char *shadow, const char *input) {
    Job job = job_for_host(setup, command, NULL);
    job.facts.input = input;
    gather(&job, shadow);
    return job;
}

bool job_get_ready(Job *job) {
    if (!job->ready && !setup_find_toolkit(job->setup)) {
        bool hands_off = list_has(&job->setup->config.disabled, "all");
        gather(job, hands_off ? NULL : shadow_provide(&job->setup->toolkit, &job->setup->config.rules).root);
    }
    return job->ready;
}

void job_plan(Job *job) {
    for (;;) {
        job->plan = plan_make(&job->command, &job->facts);
        if (job->plan.refusal || !job->plan.need.kind)
            return;
        facts_answer(&job->facts, &job->command, &job->plan);
    }
}

static Process nvcc_process(const Job *job) {
    const Toolkit *toolkit = &job->setup->toolkit;
    const char *shadow = job->facts.shadow;
    // nvcc reads the profile beside its argv[0], and through it takes the shadow for its toolkit.
    Process process = {.program = toolkit->nvcc,
                       .arguments = LIST(shadow && !toolkit->is_wrapper ? shadow_nvcc(shadow) : toolkit->nvcc),
                       .environment = toolkit_loop_guard(toolkit)};
    // A wrapper calls the real nvcc by its own path. The profile puts this variable ahead of its own folder.
    if (shadow && toolkit->is_wrapper && toolkit->include)
        list_add(&process.environment, text_format("INCLUDES=\"-I%s/include\" %s", shadow,
                                                   os_variable("INCLUDES") ? os_variable("INCLUDES") : ""));
    return process;
}

Process job_process(const Job *job, const Command *command) {
    const char *compiler = job->facts.compiler;
    Process process =
        compiler ? (Process){.program = compiler, .arguments = LIST(job->called_as ? job->called_as : compiler)}
                 : nvcc_process(job);
    CommandLine line = command_render(command);
    process.input = job->facts.input;
    list_extend(&process.arguments, &line.argv);
    list_extend(&process.environment, &job->plan.environment);
    if (line.prepend)
        list_add(&process.environment, text_format("%s=%s", command->tool->prepend_variable, line.prepend));
    if (line.append)
        list_add(&process.environment, text_format("%s=%s", command->tool->append_variable, line.append));
    return process;
}
