// Repairs to single kernels, which the shim makes in front of ptxas (faces/ptxas.h).
#include "decide/targets.h"

#include "command/lowering.h"

static bool has_cubin_from_volta(const Policy *policy) {
    for (size_t i = 0; i < policy->targets.count; i++)
        if (policy->targets.items[i].kind == CODE_CUBIN && policy->targets.items[i].code.number >= ARCH_VOLTA)
            return policy->planner->phase != PHASE_PTX;
    return false;
}

static bool has_unlowered_target(const Policy *policy) {
    for (size_t i = 0; i < policy->compiled.count; i++)
        if (policy->compiled.items[i].from.number >= ARCH_VOLTA)
            return true;
    return false;
}

// The rule, if the scan leaves it open that the step has work for it.
static const Rule *suspected(Planner *planner, const char *id) {
    const Rule *rule = planner_rule(planner, id);
    RuleState state = rule ? rule_judge(planner, rule) : RULE_IDLE;
    if (!rule || (state == RULE_IDLE && !(planner->facts->scan.incomplete && !rule_needs_age(rule))))
        return NULL;
    planner_watch(planner, rule);
    if (evidence_shows(&planner->facts->evidence, rule))
        planner_step(planner, (Fix){.rule = rule, .place = policy_reported_kernel(planner, rule)}, STEP_MEND_KERNEL);
    return rule;
}

static const Rule *awaited(const Planner *planner, const char *id) {
    const Rule *rule = planner_rule(planner, id);
    return rule && rule_judge(planner, rule) == RULE_WATCHING ? rule : NULL;
}

const char *policy_reported_kernel(const Planner *planner, const Rule *rule) {
    Findings reports = evidence_of(&planner->facts->evidence, rule);
    return reports.count && reports.items[0].name ? reports.items[0].name : "a kernel";
}

// Unoptimised PTX hides the idioms, and PTX alone shows no YIELD; a trial assembly shows both.
static void look_for_lockstep_kernels(Policy *policy, const Rule *rule) {
    Planner *planner = policy->planner;
    bool is_debug = command_last(planner->command, "-G") && !command_last(planner->command, "-dopt");
    if (!evidence_shows(&planner->facts->evidence, rule) && (is_debug || !has_cubin_from_volta(policy)))
        planner_step(planner, (Fix){.rule = rule, .implied = true}, STEP_ASSEMBLE);
    else if (is_debug && evidence_shows(&planner->facts->evidence, rule))
        planner_insert(planner, (Fix){.rule = rule}, LIST("-dopt=on"));
}

// With link-time optimisation the linker assembles the kernels, out of the step's reach.
static void refuse_lockstep_kernels(Planner *planner) {
    const Rule *rule = suspected(planner, RULE_LOCKSTEP_VOLATILE);
    if (rule && evidence_shows(&planner->facts->evidence, rule)) {
        planner_refuse(planner, rule->id,
                       text_format("%s: the kernel %s relies on its warp running in step, which the shim cannot keep "
                                   "through link-time optimisation. Add __syncwarp() between its steps, or compile "
                                   "this file without -dlto",
                                   planner_place(planner, NULL), policy_reported_kernel(planner, rule)));
    } else if (rule) {
        planner_step(planner, (Fix){.rule = rule, .implied = true}, STEP_ASSEMBLE);
        TextList jobs = LIST(ASSEMBLY_KERNELS);
        planner_insert(planner, (Fix){.rule = rule, .implied = true}, assembly_options(planner->facts->shim, &jobs));
    }
}

void policy_mend_kernels(Policy *policy) {
    Planner *planner = policy->planner;
    const Command *command = planner->command;
    if (planner->phase == PHASE_PREPROCESS || command_last(command, "-dryrun") || command_last(command, "-optix-ir"))
        return;
    if (policy->lto) {
        if (has_unlowered_target(policy))
            refuse_lockstep_kernels(planner);
        return;
    }
    const Rule *unreached = rule_settle(planner, RULE_LOCKSTEP_UNREACHED);
    bool is_relocatable = command_is_relocatable(command), is_lowered = !has_unlowered_target(policy);
    if (unreached && (!is_lowered || is_relocatable))
        planner_refuse(
            planner, unreached->id,
            text_format("%s: the kernel %s relies on its warp running in step, which the shim cannot keep in "
                        "this file for the GPU that it is built for. Add __syncwarp() between its steps, "
                        "or build for GPUs before compute capability 10.0",
                        planner_place(planner, NULL), policy_reported_kernel(planner, unreached)));
    const Rule *kernels = is_lowered ? NULL : suspected(planner, RULE_LOCKSTEP_VOLATILE);
    const Rule *loads = planner->in_lockstep ? suspected(planner, RULE_LOADS_PAST_L1) : NULL;
    const Rule *links = planner->in_lockstep && is_relocatable && has_cubin_from_volta(policy)
                            ? planner_rule(planner, RULE_LOCKSTEP_LINKED)
                            : NULL;
    const Rule *halves = awaited(planner, RULE_HALF_BITS_CONVERTED);
    halves = halves ? halves : awaited(planner, RULE_HALF2_MEMBER_CONVERTED);
    if (kernels)
        look_for_lockstep_kernels(policy, kernels);
    if (links) {
        planner_step(planner, (Fix){.rule = links}, STEP_MEND_KERNEL);
        planner_watch(planner, links);
    }
    TextList jobs = LIST(kernels ? ASSEMBLY_KERNELS : "", loads ? ASSEMBLY_L1 : "", links ? ASSEMBLY_LINKS : "",
                         halves ? ASSEMBLY_HALVES : "");
    const Rule *rule = kernels ? kernels : loads ? loads : links ? links : halves;
    if (rule)
        planner_insert(planner, (Fix){.rule = rule, .implied = true}, assembly_options(planner->facts->shim, &jobs));
}
