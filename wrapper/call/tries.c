#include "call/tries.h"

#include "base/memory.h"
#include "call/loop.h"
#include "call/try.h"
#include "observe/inlines.h"
#include "observe/rehearsal.h"
#include "observe/returns.h"

#include <string.h>

// After a library's #error the compiler may misread it for minutes, so such a try is ended at once.
static Outcome run(void *state) {
    Tries *tries = state;
    const RuleSet *rules = &tries->job->setup->config.rules;
    TextList dialect_errors = {0};
    bool names_dialect = command_last(&tries->job->plan.command, "-std") != NULL;
    for (size_t i = 0; i < rules->count; i++)
        if (list_has(names_dialect ? &rules->items[i].option : &rules->items[i].without, "-std"))
            list_extend(&dialect_errors, &rules->items[i].error);
    tries->job->tries++;
    return tries->run(tries->job, &dialect_errors);
}

static Outcome run_to_its_end(Tries *tries) {
    tries->job->tries++;
    return tries->run(tries->job, NULL);
}

static TextList what_would_run(const Plan *plan) {
    TextList words = command_flatten(&plan->command, 0, true);
    list_extend(&words, &plan->environment);
    list_add(&words, plan->bets & BET_HIDING ? "hidden" : "shown");
    for (size_t i = 0; i < plan->count; i++)
        if (plan->items[i].kind == FIX_STEP && plan->items[i].step <= STEP_SEAL)
            list_add(&words, fix_words(&plan->items[i]));
    return words;
}

// Gives whether the plan is then worth a try.
static bool plan_with(Tries *tries, const Findings *findings) {
    Job *job = tries->job;
    TextList before = what_would_run(&job->plan);
    for (size_t i = 0; i < findings->count; i++)
        if (!findings_has(&tries->fruitless, findings->items[i]))
            findings_add_new(&job->facts.evidence.findings, findings->items[i]);
    job_plan(job);
    TextList after = what_would_run(&job->plan);
    return job->plan.refusal || !list_equal(&before, &after);
}

static bool plan_with_one(Tries *tries, Finding finding) {
    return plan_with(tries, &(Findings){&finding, 1});
}

static bool plan_without(Tries *tries, Bet bet) {
    return (tries->job->plan.bets & bet) && plan_with_one(tries, (Finding){.lost = bet});
}

static const char *assembler_says(const Job *job) {
    TextList words = LIST("-cubin", text_format("-arch=sm_%d", job->plan.plain_arch));
    Plan optimised = job->plan;
    optimised.command = command_copy(&job->plan.command);
    command_drop_all(&optimised.command, "-G");
    Outcome outcome = rehearsal_compile(&job->facts, &optimised, words, false);
    return try_diagnostics(job, &outcome);
}

static const char *with_reports(const Job *job, const char *messages) {
    return text_format("%s%s", messages, OS_WINDOWS ? "" : inlines_report(&job->plan.command, messages));
}

static void note_proved(Tries *tries, const Outcome *outcome) {
    tries->proved = *outcome;
    tries->known_when_proved = tries->job->facts.evidence.findings.count;
    tries->has_proved = true;
}

static bool plan_after_success(Tries *tries, const Outcome *outcome) {
    Job *job = tries->job;
    const RuleSet *rules = &job->setup->config.rules;
    const char *messages = with_reports(job, try_diagnostics(job, outcome));
    Findings findings = {0};
    // nvcc's rule for this warning acts only in old code, and trusts it.
    if (*messages && job_get_ready(job))
        findings = findings_in(rules, job->command.tool,
                               job->facts.compiler ? returns_without_false_alarms(messages) : messages, false);
    if (findings.count)
        facts_note_failure(&job->facts, &job->command, "");
    if (plan_step(&job->plan, STEP_ASSEMBLE)) {
        Findings more = findings_in(rules, job->command.tool, assembler_says(job), true);
        for (size_t i = 0; i < more.count; i++)
            findings_add_new(&findings, more.items[i]);
    }
    return findings.count && plan_with(tries, &findings);
}

// A repair that forgives, such as -fpermissive, waits for the others: its error may only follow from one of theirs.
static Findings without_forgiving(const Findings *findings) {
    Findings firm = {0};
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].rule->kind != KIND_TOLERATE && !findings->items[i].rule->only_if_it_builds)
            *APPEND(&firm) = findings->items[i];
    return firm;
}

static bool plan_after_failure(Tries *tries, const Outcome *outcome) {
    Job *job = tries->job;
    if (!job_get_ready(job))
        return false;
    const char *output = with_reports(job, try_diagnostics(job, outcome));
    facts_note_failure(&job->facts, &job->command, output);
    Findings findings = findings_in(&job->setup->config.rules, job->command.tool, output, true);
    // The linker's one error has many causes, and only a try can tell which it is.
    bool one_at_a_time = strstr(output, "ld returned") || strstr(output, "linker command failed");
    for (size_t i = 0; one_at_a_time && i < findings.count; i++)
        if (plan_with_one(tries, findings.items[i]))
            return true;
    Findings firm = without_forgiving(&findings);
    return (firm.count < findings.count && plan_with(tries, &firm)) || plan_with(tries, &findings) ||
           (plan_may_use_restored(&job->facts, true) && plan_without(tries, BET_HIDING)) ||
           plan_without(tries, BET_FORECAST);
}

static bool decide(void *state, const Outcome *outcome) {
    Tries *tries = state;
    tries->known = tries->job->facts.evidence.findings.count;
    if (!tries->has_proved)
        note_proved(tries, outcome);
    return (outcome->status ? plan_after_failure : plan_after_success)(tries, outcome) && !tries->job->plan.refusal;
}

typedef enum { CHANGED_NOTHING, SWAPPED_ERRORS, REMOVED_ERRORS } Progress;

// An error is removed if no new one has taken its place, even if others have come to light elsewhere.
static Progress progress_of(const Job *job, const Outcome *before, const Outcome *after) {
    if (!try_failed(after))
        return REMOVED_ERRORS;
    if (!before->status || after->status == OS_CANNOT_START)
        return CHANGED_NOTHING;
    const char *remaining = try_diagnostics(job, after);
    const char *earlier = try_diagnostics(job, before);
    TextList errors = evidence_errors(earlier), later = evidence_errors(remaining), places = {0};
    for (size_t i = 0; i < later.count; i++)
        if (!strstr(earlier, evidence_error_in(later.items[i])))
            list_add_new(&places, evidence_place_of(later.items[i]));
    Progress progress = errors.count ? CHANGED_NOTHING : REMOVED_ERRORS;
    for (size_t i = 0; i < errors.count && progress != REMOVED_ERRORS; i++) {
        const char *place = evidence_place_of(errors.items[i]);
        if (!strstr(remaining, evidence_error_in(errors.items[i])))
            progress = *place && list_has(&places, place) ? SWAPPED_ERRORS : REMOVED_ERRORS;
    }
    return progress;
}

// Takes back the findings from that one on.
static void withdraw(Tries *tries, size_t first) {
    Findings *findings = &tries->job->facts.evidence.findings;
    for (size_t i = first; i < findings->count; i++)
        *APPEND(&tries->fruitless) = findings->items[i];
    findings->count = first;
    job_plan(tries->job);
}

static bool is_tentative(const Plan *plan) {
    for (size_t i = 0; i < plan->count; i++)
        if (plan->items[i].rule->only_if_it_builds)
            return true;
    return false;
}

static Outcome weigh(void *state, const Outcome *before, const Outcome *after) {
    Tries *tries = state;
    const Job *job = tries->job;
    Progress progress =
        job->facts.evidence.findings.count == tries->known ? REMOVED_ERRORS : progress_of(job, before, after);
    if (progress == CHANGED_NOTHING) {
        withdraw(tries, tries->known);
        // The failed try has removed what the good one made.
        return before->status ? *before : run(tries);
    }
    if (progress == REMOVED_ERRORS && !is_tentative(&job->plan))
        note_proved(tries, after);
    return *after;
}

static Outcome try_while_repairs_show(Tries *tries) {
    const Job *job = tries->job;
    tries->has_proved = false;
    Outcome outcome = loop_run(&(Loop){tries, run, decide, weigh});
    if (try_failed(&outcome) && !job->plan.refusal && tries->proved.status &&
        tries->known_when_proved < job->facts.evidence.findings.count) {
        withdraw(tries, tries->known_when_proved);
        outcome = tries->proved;
    }
    return outcome.stopped && !job->plan.refusal ? run_to_its_end(tries) : outcome;
}

// Only a fault of the source is a reason to give up lockstep; a full disk or a killed step must not cost right answers.
static bool blames_source(const char *diagnostics) {
    TextList signs = LIST("(*): error", ":*: error", "ptxas*line*error", "ptxas fatal*Unresolved");
    return text_line_holding(diagnostics, &signs) && !strstr(diagnostics, "No space left");
}

// Tries once more without what the shim chose. If that fails too, the choice was not at fault, and stands.
static void retreat(Tries *tries, Outcome *outcome, Bet bet) {
    Job *job = tries->job;
    if (!(job->plan.bets & bet) || !try_failed(outcome) || job->plan.refusal)
        return;
    size_t known = job->facts.evidence.findings.count;
    Outcome second = plan_without(tries, bet) && !job->plan.refusal ? try_while_repairs_show(tries) : *outcome;
    if (try_failed(&second))
        withdraw(tries, known);
    else
        *outcome = second;
}

// In the order in which gettext reads them.
static bool may_be_translated(void) {
    TextList variables = LIST("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"), english = LIST("en*", "C", "C.*", "POSIX");
    for (size_t i = 0; !OS_WINDOWS && i < variables.count; i++) {
        const char *language = os_variable(variables.items[i]);
        if (language && *language)
            return !text_matches_any(language, &english);
    }
    return false;
}

// The rules know the compiler's errors in English. If none of them helps, the user still reads their own language.
static void try_in_english(Tries *tries, Outcome *outcome) {
    const Plan *plan = &tries->job->plan;
    size_t repairs = plan_repairs(plan).count;
    os_set_variable("LANGUAGE", "en");
    Outcome english = try_while_repairs_show(tries);
    if (!try_failed(&english) || plan_repairs(plan).count > repairs)
        *outcome = english;
}

Outcome tries_settle(Tries *tries) {
    Outcome outcome = try_while_repairs_show(tries);
    if (try_failed(&outcome) && !tries->job->plan.refusal && may_be_translated())
        try_in_english(tries, &outcome);
    retreat(tries, &outcome, BET_EXTRA_GPU);
    retreat(tries, &outcome, BET_ASKED_ARCH);
    if (outcome.status && blames_source(try_diagnostics(tries->job, &outcome)))
        retreat(tries, &outcome, BET_LOCKSTEP);
    return outcome;
}
