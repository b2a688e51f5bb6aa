#include "call/try.h"

#include "command/lowering.h"
#include "call/seal.h"
#include "apply/copies.h"
#include "observe/rehearsal.h"
#include "os/diag.h"

#include <stdio.h>
#include <string.h>

// It has printed half its result by the time that it fails, or all of it before a warning calls for another try.
static bool writes_to_stdout(const Command *command) {
    TextList names = LIST("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");
    return command_phase(command) == PHASE_PREPROCESS || list_has(&names, command_value(command, "-o"));
}

static Outcome compile(const Job *job, const TextList *stop_at) {
    Phase phase = command_phase(&job->plan.command);
    if (plan_step(&job->plan, STEP_SEAL) && phase == PHASE_OBJECT)
        return seal_compile(job);
    Process process = job_process(job, &job->plan.command);
    process.capture = process.as_if_direct = true;
    process.stop_at = stop_at;
    process.shares_stdout = !writes_to_stdout(&job->plan.command) && !copies_are_needed(&job->plan);
    return os_run(&process);
}

static Outcome compile_copies(Job *job, const TextList *stop_at) {
    job->plan.command = command_copy(&job->plan.command);
    Copies copies = copies_make(&job->facts.scan, &job->plan, &job->plan.command);
    Outcome outcome = copies.fault ? (Outcome){.status = 1} : compile(job, stop_at);
    if (copies.fault)
        buffer_format(&outcome.err, "nvcc-shim: error: cannot write UTF-8 copies of the sources in %s: %s\n",
                      os_temporary_folder(), copies.fault);
    copies_finish(&copies, &outcome);
    return outcome;
}

Outcome try_plan(const Job *job, const TextList *stop_at) {
    const Plan *plan = &job->plan;
    for (size_t i = 0; i < plan->count; i++) {
        const Fix *fix = &plan->items[i];
        if (fix->kind != FIX_STEP || fix->step != STEP_RUN)
            continue;
        Outcome outcome = os_run(&(Process){.arguments = fix->words, .capture = true, .no_input = true});
        if (outcome.status)
            return (Outcome){.status = OS_CANNOT_START, .signal = outcome.signal, .err = outcome.err};
    }
    Job own = *job;
    own.plan.environment = (TextList){0};
    list_extend(&own.plan.environment, &plan->environment);
    if (plan->bets & BET_HIDING) {
        Process process = job_process(job, &plan->command);
        list_add(&own.plan.environment, rehearsal_hiding(&process.environment));
    }
    return copies_are_needed(plan) ? compile_copies(&own, stop_at) : compile(&own, stop_at);
}

static const char *with_real_headers(const Job *job, const char *text) {
    const char *shadows = path_join(job->facts.shadow, "include"), *real = job->setup->toolkit.include, *at = NULL;
    Buffer changed = {0};
    for (; real && (at = strstr(text, shadows)); text = at + strlen(shadows))
        buffer_format(&changed, "%.*s%s", (int)(at - text), text, real);
    buffer_add_text(&changed, text);
    return buffer_text(&changed);
}

Job try_as_without_shim(const Job *job) {
    Job real = *job;
    real.facts.shadow = NULL;
    real.plan = (Plan){.command = command_copy(&job->command)};
    // The build got these paths from the shim.
    for (size_t i = 0; i < real.plan.command.count; i++) {
        Argument *argument = &real.plan.command.items[i];
        const char *value =
            argument->name && argument->value ? with_real_headers(job, argument->value) : argument->value;
        if (!text_equal(value, argument->value))
            argument_set_value(argument, value);
    }
    TextList variables = LIST("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH");
    for (size_t i = 0; i < variables.count; i++) {
        const char *value = os_variable(variables.items[i]);
        if (value && !text_equal(value, with_real_headers(job, value)))
            list_add(&real.plan.environment, text_format("%s=%s", variables.items[i], with_real_headers(job, value)));
    }
    return real;
}

// cl.exe prints its errors on stdout; with -E, that holds source text instead.
const char *try_diagnostics(const Job *job, const Outcome *outcome) {
    bool both = OS_WINDOWS && command_phase(&job->command) != PHASE_PREPROCESS;
    return evidence_plain_text(both ? text_format("%s\n%s", buffer_text(&outcome->out), buffer_text(&outcome->err))
                                    : buffer_text(&outcome->err));
}

static bool write_all(const Buffer *bytes, FILE *stream) {
    return fwrite(buffer_text(bytes), 1, bytes->size, stream) == bytes->size && fflush(stream) == 0;
}

static void remove_reports(Buffer *output) {
    for (const char *at; (at = text_find(buffer_text(output), output->size, STEP_REPORT, strlen(STEP_REPORT)));) {
        size_t start = (size_t)(at - output->data), length = strcspn(at, "\n");
        length += at[length] != '\0';
        memmove(output->data + start, at + length, output->size - start - length + 1);
        output->size -= length;
    }
}

void try_show(Outcome *outcome) {
    remove_reports(&outcome->err);
    const char *fault = write_all(&outcome->out, stdout) ? NULL : os_last_error();
    write_all(&outcome->err, stderr);
    if (fault) {
        diag_say("error: cannot write the compiler's output: %s", fault);
        outcome->status = outcome->status ? outcome->status : 1;
    }
}

bool try_failed(const Outcome *outcome) {
    return outcome->status && !outcome->signal && !os_interrupted();
}
