#include "driver/tries.h"

#include "driver/attempt.h"
#include "facts/inlines.h"
#include "facts/rehearsal.h"
#include "source/returns.h"

#include <string.h>

// One error can hide another, and each new try needs a new finding; this only bounds the time.
enum { MOST_TRIES = 24 };

// After a library's #error the compiler may misread it for minutes, so such a try is ended at once.
static Outcome run(Tries *tries) {
    const RuleSet *rules = &tries->job->setup->config.rules;
    TextList dialect_errors = {0};
    for (size_t i = 0; i < rules->count; i++)
        if (list_has(&rules->items[i].option, "-std"))
            list_extend(&dialect_errors, &rules->items[i].error);
    tries->job->tries++;
    return tries->run(tries->job, command_last(&tries->job->plan.command, "-std") ? &dialect_errors : NULL);
}

static Outcome run_to_its_end(Tries *tries) {
    tries->job->tries++;
    return tries->run(tries->job, NULL);
}

static TextList what_would_run(const Plan *plan) {
    TextList words = command_flatten(&plan->command, 0, true);
    list_extend(&words, &plan->environment);
    for (size_t i = 0; i < plan->count; i++)
        if (plan->items[i].kind == EDIT_STEP && plan->items[i].step <= STEP_SEAL)
            list_add(&words, edit_words(&plan->items[i]));
    return words;
}

// Gives whether the plan is then worth a try.
static bool plan_with(Tries *tries, const TextList *findings) {
    Job *job = tries->job;
    TextList before = what_would_run(&job->plan);
    for (size_t i = 0; i < findings->count; i++)
        if (!list_has(&tries->fruitless, findings->items[i]))
            list_add_new(&job->facts.evidence.findings, findings->items[i]);
    job_plan(job);
    TextList after = what_would_run(&job->plan);
    return job->plan.refusal || !list_equal(&before, &after);
}

static bool plan_with_one(Tries *tries, const char *finding) {
    return plan_with(tries, &(TextList){&finding, 1});
}

static const char *assembler_says(const Job *job) {
    TextList words = LIST("-cubin", text_format("-arch=sm_%d", job->plan.plain_arch));
    Plan optimised = job->plan;
    optimised.command = command_copy(&job->plan.command);
    command_drop_all(&optimised.command, "-G");
    Outcome outcome = rehearsal_compile(&job->facts, &optimised, words, false);
    return attempt_diagnostics(job, &outcome);
}

static const char *with_reports(const Job *job, const char *messages) {
    return text_format("%s%s", messages, OS_WINDOWS ? "" : inlines_report(&job->plan.command, messages));
}

static bool plan_after_success(Tries *tries, const Outcome *outcome) {
    Job *job = tries->job;
    const RuleSet *rules = &job->setup->config.rules;
    const char *messages = with_reports(job, attempt_diagnostics(job, outcome));
    TextList findings = {0};
    // nvcc's rule for this warning acts only in old code, and trusts it.
    if (*messages && job_get_ready(job))
        findings = evidence_find(rules, job->command.tool,
                                 job->facts.compiler ? returns_without_false_alarms(messages) : messages, false);
    if (findings.count)
        facts_note_failure(&job->facts, &job->command, "");
    if (plan_step(&job->plan, STEP_ASSEMBLE)) {
        TextList more = evidence_find(rules, job->command.tool, assembler_says(job), true);
        list_extend(&findings, &more);
    }
    return findings.count && plan_with(tries, &findings);
}

static bool plan_after_failure(Tries *tries, const Outcome *outcome) {
    Job *job = tries->job;
    if (!job_get_ready(job))
        return false;
    const char *output = with_reports(job, attempt_diagnostics(job, outcome));
    facts_note_failure(&job->facts, &job->command, output);
    TextList findings = evidence_find(&job->setup->config.rules, job->command.tool, output, true);
    // The linker's one error has many causes, and only a try can tell which it is.
    bool one_at_a_time = strstr(output, "ld returned") || strstr(output, "linker command failed");
    for (size_t i = 0; one_at_a_time && i < findings.count; i++)
        if (plan_with_one(tries, findings.items[i]))
            return true;
    return plan_with(tries, &findings) ||
           (plan_step(&job->plan, STEP_HIDE) && plan_may_use_restored(&job->facts, true) &&
            plan_with_one(tries, FOUND_HIDING_FAILS)) ||
           (plan_guesses(&job->plan, &job->facts) && plan_with_one(tries, FOUND_GUESSES_FAIL));
}

typedef enum { CHANGED_NOTHING, SWAPPED_ERRORS, REMOVED_ERRORS } Progress;

// An error is removed if no new one has taken its place, even if others have come to light elsewhere.
static Progress progress_of(const Job *job, const Outcome *before, const Outcome *after) {
    if (!attempt_failed(after))
        return REMOVED_ERRORS;
    if (!before->status || after->status == OS_CANNOT_START)
        return CHANGED_NOTHING;
    const char *remaining = attempt_diagnostics(job, after);
    const char *earlier = attempt_diagnostics(job, before);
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
    TextList *findings = &tries->job->facts.evidence.findings;
    for (size_t i = first; i < findings->count; i++)
        list_add(&tries->fruitless, findings->items[i]);
    findings->count = first;
    job_plan(tries->job);
}

static bool is_tentative(const Plan *plan) {
    for (size_t i = 0; i < plan->count; i++)
        if (plan->items[i].rule->tentative)
            return true;
    return false;
}

static Outcome try_while_repairs_show(Tries *tries) {
    Job *job = tries->job;
    const TextList *findings = &job->facts.evidence.findings;
    // What the user sees if the call fails in the end: the last try whose repairs had all proved themselves.
    Outcome outcome = run(tries), proved = outcome;
    size_t known_when_proved = findings->count;
    while (job->tries < MOST_TRIES && (!outcome.status || attempt_failed(&outcome))) {
        size_t known = findings->count;
        if (!(outcome.status ? plan_after_failure : plan_after_success)(tries, &outcome) || job->plan.refusal)
            break;
        Outcome next = run(tries);
        Progress progress = findings->count == known ? REMOVED_ERRORS : progress_of(job, &outcome, &next);
        if (progress == CHANGED_NOTHING) {
            withdraw(tries, known);
            // The failed try has removed what the good one made.
            outcome = outcome.status ? outcome : run(tries);
            continue;
        }
        outcome = next;
        if (progress == REMOVED_ERRORS && !is_tentative(&job->plan)) {
            proved = outcome;
            known_when_proved = findings->count;
        }
    }
    if (attempt_failed(&outcome) && !job->plan.refusal && proved.status && known_when_proved < findings->count) {
        withdraw(tries, known_when_proved);
        outcome = proved;
    }
    return outcome.stopped && !job->plan.refusal ? run_to_its_end(tries) : outcome;
}

// Only a fault of the source is a reason to give up lockstep; a full disk or a killed step must not cost right answers.
static bool blames_source(const char *diagnostics) {
    TextList signs = LIST("(*): error", ":*: error", "ptxas*line*error", "ptxas fatal*Unresolved");
    return text_line_holding(diagnostics, &signs) && !strstr(diagnostics, "No space left");
}

// Tries once more without what the shim chose. If that fails too, the choice was not at fault, and stands.
static void retreat(Tries *tries, Outcome *outcome, const char *finding) {
    Job *job = tries->job;
    bool offered = false;
    for (size_t i = 0; i < job->plan.count; i++)
        offered |= job->plan.items[i].kind == EDIT_STEP && text_equal(job->plan.items[i].from, finding);
    if (!offered || !attempt_failed(outcome) || job->plan.refusal)
        return;
    size_t known = job->facts.evidence.findings.count;
    Outcome second = plan_with_one(tries, finding) && !job->plan.refusal ? try_while_repairs_show(tries) : *outcome;
    if (attempt_failed(&second))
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
    if (!attempt_failed(&english) || plan_repairs(plan).count > repairs)
        *outcome = english;
}

Outcome tries_settle(Tries *tries) {
    Outcome outcome = try_while_repairs_show(tries);
    if (attempt_failed(&outcome) && !tries->job->plan.refusal && may_be_translated())
        try_in_english(tries, &outcome);
    retreat(tries, &outcome, FOUND_EXTRA_GPU_FAILS);
    retreat(tries, &outcome, FOUND_ASKED_ARCH_FAILS);
    if (outcome.status && blames_source(attempt_diagnostics(tries->job, &outcome)))
        retreat(tries, &outcome, FOUND_LOCKSTEP_FAILS);
    return outcome;
}
