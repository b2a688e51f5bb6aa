// A source that is compiled for another architecture than was asked for, and whose branches depend on that.
#include "decide/targets.h"

bool policy_may_differ(const Policy *policy, int low, int high) {
    const Scan *scan = &policy->planner->facts->scan;
    for (size_t i = 0; i < scan->arch_tests.count; i++) {
        int value = scan->arch_tests.items[i].value;
        if (!value || (value >= low * 10 && value <= high * 10))
            return true;
    }
    return scan->incomplete;
}

static void warn_if_lowered(Policy *policy) {
    int asked = policy->lowered_from, used = policy->lowered_to;
    if (!asked || !policy_may_differ(policy, used, asked) || !planner_rule(policy->planner, RULE_ARCH_LOWERED))
        return;
    const Difference *difference = planner_compare(policy->planner, asked, used);
    if (difference && difference->file)
        planner_warn(
            policy->planner, RULE_ARCH_LOWERED,
            text_format("%s: compiled with __CUDA_ARCH__ %d0, not the %d0 that was asked for, and its code differs "
                        "between the two. Check that the branch for %d0 does the work",
                        difference->file, used, asked, used));
}

// These ask at run time which architecture their kernels were built for, and expect __CUDA_ARCH__ to have said the
// same.
static bool can_show_asked(Planner *planner) {
    return !OS_WINDOWS && planner->facts->shadow && !planner->facts->scan.includes_thrust &&
           !rule_suspicion(planner, planner_rule(planner, RULE_ARCH_ASKED_AT_RUN_TIME)) &&
           !evidence_loses(&planner->facts->evidence, BET_ASKED_ARCH);
}

static void keep_raised_branches(Policy *policy) {
    enum { FIRST_WITH_DOUBLES = 13 };
    Planner *planner = policy->planner;
    int asked = 0, used = 0;
    for (size_t i = 0; i < policy->compiled.count; i++) {
        const Target *target = &policy->compiled.items[i];
        if (target->from.number > target->asked && target->asked > asked) {
            asked = target->asked;
            used = target->from.number;
        }
    }
    // A source that was meant for that architecture too has the code that it needs there.
    for (size_t i = 0; i < policy->asked.count; i++)
        if (policy->asked.items[i].from.number == used)
            return;
    const Rule *rule = planner_rule(planner, RULE_ARCH_RAISED);
    // Below 1.3, sources turn double precision off.
    asked = asked && asked < FIRST_WITH_DOUBLES ? FIRST_WITH_DOUBLES : asked;
    const Difference *difference =
        rule && asked && policy_may_differ(policy, asked, used) ? planner_compare(planner, asked, used) : NULL;
    if (difference && difference->file && can_show_asked(planner)) {
        planner_insert(planner, (Fix){.rule = rule, .place = difference->file},
                       LIST(text_format("-DNVCC_SHIM_BUILT_ARCH=%d0", used),
                            text_format("-DNVCC_SHIM_ASKED_ARCH=%d0", asked), "--pre-include=nvcc_shim/asked_arch.h"));
        planner->plan.bets |= BET_ASKED_ARCH;
    } else if (difference && difference->emptied) {
        planner_refuse(planner, rule->id,
                       text_format("%s: this device code is compiled for __CUDA_ARCH__ %d0, which was asked for, but "
                                   "nothing takes its place for the %d0 that is built. Widen the #if",
                                   difference->emptied, asked, used));
    }
}

void policy_keep_branches(Policy *policy) {
    warn_if_lowered(policy);
    keep_raised_branches(policy);
}
