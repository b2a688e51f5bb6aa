#include "call/report.h"

#include "os/diag.h"

static void say_repaired(const Job *job, const RuleList *repairs) {
    TextList ids = {0}, sources = command_sources(&job->command);
    for (size_t i = 0; i < repairs->count; i++)
        list_add(&ids, repairs->items[i]->id);
    const char *name = sources.count ? sources.items[0] : command_value(&job->command, "-o");
    diag_say("repaired %s: %s (nvcc-shim explain says why)", name ? name : "the command", list_join(&ids, ", "));
}

void report_job(const Job *job, const Ending *ending) {
    const Plan *plan = &job->plan;
    bool speaks = command_phase(&job->command) > PHASE_PREPROCESS && !job->foresee;
    bool summed_up = journal_add(job, ending);
    RuleList repairs = plan_repairs(plan);
    if (speaks && repairs.count && !plan->refusal && !summed_up && !job->setup->config.quiet)
        say_repaired(job, &repairs);
    for (size_t i = 0; speaks && i < plan->warnings.count; i++)
        diag_say("warning: %s", plan->warnings.items[i]);
    if (plan->refusal)
        diag_say("error: %s", plan->refusal);
    else if (speaks && ending && ending->hint)
        diag_say("hint: %s", ending->hint);
}
