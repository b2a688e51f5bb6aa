#include "faces/nvcc.h"

#include "os/diag.h"
#include "base/path.h"
#include "command/lowering.h"
#include "os/builds.h"
#include "machine/compilers.h"
#include "apply/folders.h"
#include "call/report.h"
#include "call/supervise.h"
#include "machine/locate.h"
#include "machine/marker.h"

#include <stdio.h>
#include <stdlib.h>

// The command for one of its sources alone.
static Command only_source(const Command *command, const char *source) {
    Command single = command_copy(command);
    for (size_t i = 0; i < single.count; i++)
        if (!single.items[i].name && single.items[i].value != source)
            argument_drop(&single.items[i]);
    return single;
}

static Outcome run_alone(const Job *whole, const Command *command) {
    Job job = job_for_nvcc(whole->setup, command, whole->facts.shadow, whole->facts.input);
    job.facts.moved = whole->facts.moved;
    job_plan(&job);
    if (!job.plan.refusal)
        return supervise(&job);
    report_job(&job, NULL);
    return (Outcome){.status = 1};
}

// A repair that one source needs must not reach the others, and each object is sealed by itself.
static Outcome compile_apart(const Job *job) {
    TextList sources = command_sources(&job->command);
    Outcome outcome = {0};
    for (size_t i = 0; i < sources.count && !outcome.status; i++) {
        Command single = only_source(&job->command, sources.items[i]);
        outcome = run_alone(job, &single);
    }
    return outcome;
}

// -lib with sources: the archive must get sealed objects.
static Outcome archive_apart(const Job *job, const char *folder) {
    TextList sources = command_sources(&job->command);
    Command archive = command_copy(&job->command);
    command_drop_all(&archive, "-x");
    Outcome outcome = {0};
    for (size_t i = 0, done = 0; i < archive.count && !outcome.status; i++) {
        Argument *argument = &archive.items[i];
        if (argument->name || !list_has(&sources, argument->value))
            continue;
        const char *name = path_without_extension(path_name(argument->value));
        TextList words = LIST("-c", "-o", text_format("%s/%s_%zu" OS_OBJECT_SUFFIX, folder, name, done++));
        Command single = only_source(&job->command, argument->value);
        command_drop_all(&single, "-lib");
        command_drop_all(&single, "-o");
        command_add(&single, &words);
        outcome = run_alone(job, &single);
        argument_set_value(argument, words.items[2]);
    }
    return outcome.status ? outcome : run_alone(job, &archive);
}

static bool may_seal(const Plan *plan) {
    for (size_t i = 0; i < plan->watched.count; i++)
        if (text_equal(plan->watched.items[i]->id, RULE_DEVICE_LAUNCH))
            return !command_is_relocatable(&plan->command);
    return plan_step(plan, STEP_SEAL) != NULL;
}

static Outcome run_supervised(Job *job) {
    const Command *command = &job->command;
    Phase phase = command_phase(command);
    size_t sources = command_sources(command).count;
    if (phase == PHASE_OBJECT && sources > 1 && supervise_is_needed(job) && !command_last(command, "-o") &&
        !command_inputs(command, INPUT_LINKED).count && !command_inputs(command, INPUT_DEVICE_CODE).count)
        return compile_apart(job);
    bool apart = phase == PHASE_LIBRARY && sources && may_seal(&job->plan);
    const char *folder = apart ? os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-lib-")) : NULL;
    if (!folder)
        return supervise(job);
    Outcome outcome = archive_apart(job, folder);
    os_remove(folder);
    return outcome;
}

static const char *shadow_for(const Setup *setup, const Command *command) {
    if (OS_WINDOWS || command_phase(command) == PHASE_QUERY || list_has(&setup->config.disabled, "all") ||
        !setup->toolkit.version)
        return NULL;
    Shadow shadow = shadow_provide(&setup->toolkit, &setup->config.rules);
    bool speaks =
        command_phase(command) > PHASE_PREPROCESS && !command_last(command, "-dryrun") && !setup->config.quiet;
    if (speaks && (shadow.made_now || !shadow.root))
        shadow_report(&shadow);
    Marker own;
    if (speaks && !text_equal(shadow.root, marker_own_root()) && marker_read(marker_own_root(), &own) &&
        !os_is_program(own.nvcc))
        diag_say("warning: %s is gone, so %s compiles in its place", own.nvcc, setup->toolkit.nvcc);
    return shadow.root;
}

// It cannot be read twice, so the scan and each try read a copy. NULL if it is no source, or there is no room.
static const char *keep_standard_input(const Command *command) {
    enum { CHUNK = 65536 };
    TextList sources = command_sources(command);
    const char *folder = !OS_WINDOWS && list_has(&sources, "-") && command_phase(command) != PHASE_QUERY
                             ? os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-input-"))
                             : NULL;
    if (!folder)
        return NULL;
    Buffer text = {0};
    for (size_t size; (size = fread(buffer_reserve(&text, CHUNK), 1, CHUNK, stdin));)
        buffer_advance(&text, size);
    const char *copy = path_join(folder, "stdin");
    if (os_write_file_in_place(copy, text.data, text.size))
        return copy;
    diag_say("error: cannot keep the standard input in %s: %s", folder, os_last_error());
    os_remove(folder);
    exit(1);
}

// Under `run` every call is watched, for the summary. With -run, watching holds back the program's output too.
static bool is_to_watch(const Job *job) {
    const Command *command = &job->command;
    TextList sources = command_sources(command);
    if (command->unparsable || command_phase(command) == PHASE_QUERY || (list_has(&sources, "-") && !job->facts.input))
        return false;
    if (command_last(command, "-run"))
        return job->plan.watched.count || job->plan.count;
    return supervise_is_needed(job) || journal_path();
}

static void load_setup(Setup *setup, const Launch *launch) {
    const char *error = setup_load_for(setup, launch->caught);
    if (error) {
        diag_say("error: %s", error);
        exit(1);
    }
    if (!launch->caught || rules_active(&setup->config.rules, RULE_MAKEFILE_TOOLKIT))
        return;
    Process as_given = launch_process(launch);
    os_exec(&as_given);
    diag_say("cannot run %s: %s", launch->caught, os_last_error());
    exit(OS_CANNOT_START);
}

static Job job_for_launch(Setup *setup, const Launch *launch, Command *command, const char *input) {
    const char *shadow = shadow_for(setup, command);
    TextList moved = folders_mend(setup, command, shadow);
    if (launch->caught && !text_equal(locate_in(launch->caught), setup->toolkit.nvcc)) {
        list_add(&moved, launch->caught);
        list_add(&moved, setup->toolkit.nvcc);
    }
    Job job = job_for_nvcc(setup, command, shadow, input);
    job.facts.moved = moved;
    return job;
}

_Noreturn void nvcc_main(const Launch *launch) {
    static Setup setup;
    TextList arguments = launch_arguments(launch);
    load_setup(&setup, launch);
    // nvcc's calls of gcc are this face's to watch.
    if (!OS_WINDOWS && !os_variable(COMPILERS_PASSED_VARIABLE))
        os_set_variable(COMPILERS_PASSED_VARIABLE, "");
    Command command = job_parse(&setup.config, tool_nvcc.name, &arguments);
    bool compiles_nothing = command_last(&command, "-dryrun") || command_last(&command, "-clean");
    const char *input = compiles_nothing ? NULL : keep_standard_input(&command);
    Job job = job_for_launch(&setup, launch, &command, input);
    job.foresee = compiles_nothing;
    job_plan(&job);
    if (compiles_nothing)
        supervise_foresee(&job);
    bool needs_own_steps = plan_step(&job.plan, STEP_SEAL) || lowering_is_in(&job.plan.command);
    if (compiles_nothing && needs_own_steps && text_equal(os_parent_name(), "sccache"))
        job.plan.refusal = "sccache cannot finish a compile that keeps lockstep warps or launches from the device; "
                           "name it as plain sccache, not by its path, so that nvcc-shim can bypass it, or use ccache";
    if (!job.plan.refusal && !compiles_nothing && is_to_watch(&job)) {
        Outcome outcome = run_supervised(&job);
        if (input)
            os_remove(path_parent(input));
        os_exit_like(&outcome);
    }
    if (input)
        os_remove(path_parent(input));
    if (os_interrupted())
        os_exit_like(&(Outcome){.status = 1});
    report_job(&job, NULL);
    if (job.plan.refusal)
        exit(1);
    Process process = job_process(&job, &job.plan.command);
    os_exec(&process);
    const char *cause = os_last_error();
    diag_say("error: cannot run %s: %s; %s", process.program, cause,
             text_ends(cause, "too long") ? "move the options that need repair out of the large options file"
                                          : "reinstall the toolkit, or set NVCC_SHIM_TOOLKIT");
    exit(1);
}
