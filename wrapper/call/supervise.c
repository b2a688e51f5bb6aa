#include "call/supervise.h"

#include "call/try.h"
#include "call/caches.h"
#include "call/report.h"
#include "call/tries.h"
#include "machine/cache.h"
#include "observe/rehearsal.h"
#include "observe/symbols.h"
#include "os/diag.h"

#include <string.h>

bool supervise_is_needed(const Job *job) {
    const Plan *plan = &job->plan;
    for (size_t i = 0; i < plan->count; i++)
        if (plan->items[i].kind == FIX_STEP)
            return true;
    // The shadow's headers are never hidden from a host source.
    return command_inputs(&job->command, INPUT_HOST_SOURCE).count || plan->watched.count ||
           (plan->bets & ~(unsigned)BET_HIDING) || job->facts.scan.incomplete || job->facts.scan.pastes ||
           job->facts.input || caches_ask(&job->command);
}

static void warn_of_thrust_names(const Job *job) {
    if (command_phase(&job->command) != PHASE_OBJECT)
        return;
    ListedSymbols symbols = symbols_read(command_outputs(&job->plan.command).items[0]);
    TextList names = LIST("*6thrust*_SM_*", "*3cub*_SM_*");
    bool shares_types = false;
    for (const ListedSymbol *symbol = symbols.items; symbol && symbol < symbols.items + symbols.count; symbol++)
        shares_types |= (!symbol->defined || (symbol->strong && text_starts(symbol->section, ".text"))) &&
                        text_matches_any(symbol->name, &names);
    if (shares_types)
        diag_say("warning: %s: lockstep changed the architecture in Thrust's and CUB's type names, so files that share "
                 "such types with this one link to it only through the shim. For other links, build them all with one "
                 "pre-7.0 architecture, such as -arch=sm_60",
                 command_inputs(&job->command, INPUT_CUDA).items[0]);
}

// Whether the shim's fixes, or the shadow's headers, may be why the call failed.
static bool may_be_to_blame(const Job *job, const Outcome *outcome) {
    const Facts *facts = &job->facts;
    if (!facts->shadow || !command_sources(&job->command).count)
        return false;
    // It may be the program that failed, and that must not run twice.
    if (command_last(&job->command, "-run") && !evidence_errors(try_diagnostics(job, outcome)).count)
        return false;
    // A host compiler has had its try as given.
    return (!facts->compiler && plan_repairs(&job->plan).count) || facts->scan.incomplete ||
           plan_may_use_restored(facts, false) || strstr(buffer_text(&outcome->err), facts->shadow);
}

static void try_last_resort(Job *job, Outcome *outcome) {
    Job real = try_as_without_shim(job);
    Outcome plain = try_plan(&real, NULL);
    if (try_failed(&plain))
        return;
    real.tries++;
    *job = real;
    *outcome = plain;
}

static Ending ending_of(const Job *job, const Outcome *outcome) {
    Ending ending = {.status = outcome->status};
    if (!try_failed(outcome))
        return ending;
    const char *output = try_diagnostics(job, outcome);
    TextList errors = evidence_errors(output);
    ending.error = errors.count ? errors.items[0] : NULL;
    ending.hint = job->ready && !job->facts.probe ? plan_hint(&job->plan, &job->facts, output) : NULL;
    return ending;
}

static TextList states_of(const TextList *files) {
    TextList states = {0};
    for (size_t i = 0; i < files->count; i++)
        list_add(&states, cache_file_key(files->items[i]));
    return states;
}

// A refusal may follow a try that succeeded, and the next make would take that try's output for a finished one.
static void remove_new_outputs(const TextList *outputs, const TextList *states_before) {
    for (size_t i = 0; i < outputs->count; i++) {
        const char *file = outputs->items[i];
        if (os_file_info(file).kind == FILE_REGULAR && !os_is_link(file) &&
            !text_equal(cache_file_key(file), states_before->items[i]))
            os_remove(file);
    }
}

Outcome supervise(Job *job) {
    TextList outputs = command_outputs(&job->command), states = states_of(&outputs);
    Outcome outcome = tries_settle(&(Tries){.job = job, .run = try_plan});
    if (try_failed(&outcome) && !job->plan.refusal && may_be_to_blame(job, &outcome))
        try_last_resort(job, &outcome);
    if (job->facts.work_folder)
        os_remove(job->facts.work_folder);
    if (job->plan.refusal) {
        remove_new_outputs(&outputs, &states);
        outcome.status = outcome.status ? outcome.status : 1;
    }
    caches_extend_output(job, &outcome);
    try_show(&outcome);
    Ending ending = ending_of(job, &outcome);
    report_job(job, &ending);
    if (!outcome.status && plan_step(&job->plan, STEP_CHECK_THRUST_NAMES))
        warn_of_thrust_names(job);
    return outcome;
}

static Outcome rehearse(const Job *job, const TextList *stop_at) {
    (void)stop_at;
    Phase phase = command_phase(&job->command);
    const char *form = job->facts.compiler    ? "-fsyntax-only"
                       : phase == PHASE_PTX   ? "-ptx"
                       : phase == PHASE_CUBIN ? "-cubin"
                                              : "-fatbin";
    return rehearsal_compile(&job->facts, &job->plan, LIST(form), true);
}

void supervise_foresee(Job *job) {
    const Plan *plan = &job->plan;
    bool waits = job->facts.compiler || (job->facts.scan.incomplete && (plan->bets & BET_HIDING));
    for (size_t i = 0; i < plan->watched.count; i++)
        waits |= plan->watched.items[i]->dropped ||
                 (plan->watched.items[i]->foretold_by_use && !plan->watched.items[i]->hint &&
                  !rule_changes_command(plan->watched.items[i]));
    InputKind own = job->facts.compiler ? INPUT_HOST_SOURCE : INPUT_CUDA;
    if (waits && !plan->refusal && command_phase(&job->command) > PHASE_PREPROCESS &&
        command_inputs(&job->command, own).count)
        tries_settle(&(Tries){.job = job, .run = rehearse});
}
