// Keeping pre-Volta warp scheduling, which a virtual architecture below 7.0 gives on every GPU.
#include "plan/targets.h"

#include "command/lowering.h"

static const char risk[] =
    "warps are not kept in lockstep, and code that relies on that computes wrong results with no error. "
    "Use __syncwarp() and the _sync intrinsics, or ";

static bool any_from(const TargetList *targets, int least, int most) {
    for (size_t i = 0; i < targets->count; i++)
        if (targets->items[i].from.number >= least && targets->items[i].from.number <= most)
            return true;
    return false;
}

static bool has_volta(const TargetList *targets) {
    return any_from(targets, ARCH_VOLTA, INT32_MAX);
}

// Moves every target whose virtual architecture lies in the range to `from`.
static void move_targets(Policy *policy, int least, int most, Arch from) {
    TargetList before = policy->targets;
    policy->targets = (TargetList){0};
    for (size_t i = 0; i < before.count; i++) {
        Target target = before.items[i];
        if (target.from.number >= least && target.from.number <= most) {
            if (target.kind == CODE_CUBIN && target.code.number < from.number)
                continue;
            target.from = from;
            target.code = target.kind == CODE_CUBIN ? (Arch){target.code.number, 0} : from;
        }
        target_list_add_new(&policy->targets, target);
    }
}

static void give_up(Policy *policy) {
    Arch from = {policy->lowest, 0};
    if (policy->lowest < ARCH_VOLTA && !(from = policy_stand_in(policy, (Arch){ARCH_VOLTA, 0}, CODE_PTX)).number)
        return;
    move_targets(policy, 0, ARCH_VOLTA - 1, from);
}

// With PTX alone, old votes compile and fail only when the program loads, so no failed compile will tell.
static bool fault_would_hide(const Policy *policy) {
    for (size_t i = 0; i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        if (target->kind == CODE_CUBIN && target->from.number >= ARCH_VOLTA)
            return false;
    }
    return policy->planner->facts->preprocessed == NOT_ASKED;
}

static bool uses_volta_features(Planner *planner) {
    return rule_settle(planner, "lockstep-volta-features") != NULL;
}

// The rule by which code that was given a 7.0 or later architecture is to be lowered, or NULL.
static const Rule *reason_to_lower(Policy *policy) {
    Planner *planner = policy->planner;
    const Rule *rule = rule_settle(planner, "lockstep-intrinsics");
    if (rule) {
        // This is the command's first repair, perhaps, and a repaired command gets the local cubins.
        if (planner->phase > PHASE_CUBIN || planner->phase == PHASE_PREPROCESS)
            policy_add_local_cubins(policy);
        return rule;
    }
    if (rule_suspicion(planner, "lockstep-intrinsics") == MAYBE && fault_would_hide(policy))
        planner_need(planner, NEED_PREPROCESSOR);
    if (!planner_repaired(planner))
        return NULL;
    // Only the source calls for lowering one file apart from those that share Thrust's types with it.
    bool by_default = !policy->request.named && !planner->facts->scan.includes_thrust;
    rule = by_default ? planner_rule(planner, "lockstep-default-arch") : NULL;
    if (rule && !uses_volta_features(planner))
        return rule;
    rule = rule_settle(planner, "lockstep-volatile");
    if (!rule || !uses_volta_features(planner))
        return rule;
    planner_warn(planner, rule->id,
                 text_format("%s: volatile shared memory is used beside features of 7.0 and later, so %smove "
                             "those features to another file",
                             planner_place(planner, rule), risk));
    return NULL;
}

// A virtual architecture that the toolkit has, that no other target uses, and that every lowered cubin can come from.
static int find_carrier(const Policy *policy) {
    int most = INT32_MAX, best = 0;
    for (size_t i = 0; i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        if (target->from.number < ARCH_VOLTA && target->kind == CODE_CUBIN && target->code.number < most)
            most = target->code.number;
    }
    for (size_t i = 0; i < policy->toolkit->virtuals.count; i++) {
        Arch arch = policy->toolkit->virtuals.items[i];
        if (!arch.suffix && arch.number <= most && (!best || arch.number < best) &&
            !any_from(&policy->targets, arch.number, arch.number) &&
            !arch_list_has(&policy->planner->rules->tegra, arch))
            best = arch.number;
    }
    return best;
}

// Why the toolkit cannot be made to keep lockstep for this command, or NULL.
static const char *obstacle(const Policy *policy) {
    const Facts *facts = policy->planner->facts;
    const Command *command = &policy->planner->plan.command;
    if (facts->lockstep_failed)
        return "the source needs compute capability 7.0 or later";
    if (policy->lowest < ARCH_VOLTA)
        return policy->lto && has_volta(&policy->asked) ? "link-time optimisation chooses the architecture" : NULL;
    if (policy->lto || command_last(command, "-optix-ir") || command_last(command, "-ltoir"))
        return "the output is not made from PTX";
    if (command_last(command, "--cpp-prefix") || command_last(command, "--cicc-prefix"))
        return "the command has prefix options of its own";
    return facts->lowering_works == ANSWERED_NO ? "this toolkit does not let the shim lower the PTX target" : NULL;
}

static void lower_targets(Policy *policy) {
    Planner *planner = policy->planner;
    bool dot_products = any_from(&policy->targets, LOWERING_PASCAL_DOT_PRODUCTS, ARCH_VOLTA - 1) ||
                        (has_volta(&policy->targets) && rule_suspicion(planner, "lockstep-dot-products"));
    Arch from = {dot_products ? LOWERING_PASCAL_DOT_PRODUCTS : LOWERING_PASCAL, 0};
    for (size_t i = 0; i < policy->targets.count; i++)
        if (policy->targets.items[i].from.number >= ARCH_VOLTA)
            policy_note_lower(policy, policy->targets.items[i].asked, from.number);
    move_targets(policy, ARCH_VOLTA, INT32_MAX, from);
    planner->plan.may_split_thrust = planner->facts->scan.includes_thrust;
}

static bool carry(Policy *policy) {
    Planner *planner = policy->planner;
    Lowering lowering = {find_carrier(policy), LOWERING_PASCAL};
    if (!lowering.carrier)
        return false;
    if (any_from(&policy->targets, LOWERING_PASCAL_DOT_PRODUCTS, ARCH_VOLTA - 1))
        lowering.lowered = LOWERING_PASCAL_DOT_PRODUCTS;
    if (planner->facts->lowering_works == NOT_ASKED)
        planner_need(planner, NEED_LOWERING_TRIAL);
    move_targets(policy, 0, ARCH_VOLTA - 1, (Arch){lowering.carrier, 0});
    TextList options = lowering_options(planner->facts->shim, lowering);
    command_add(&planner->plan.command, &options);
    return true;
}

// Whether the targets hold a pre-7.0 architecture that the shim chose, rather than the user.
static bool floor_was_chosen(const Policy *policy) {
    for (size_t i = 0; i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        if (target->from.number < ARCH_VOLTA && target->asked < policy->lowest)
            return true;
    }
    return false;
}

static const Rule *reason_to_keep(Policy *policy) {
    Planner *planner = policy->planner;
    if (!floor_was_chosen(policy))
        return NULL;
    if (!has_volta(&policy->asked))
        return planner_rule(planner, "lockstep-old-targets");
    const Rule *rule = planner_rule(planner, "lockstep-mixed-list");
    return rule && (policy->lowest < ARCH_VOLTA || !uses_volta_features(planner)) ? rule : NULL;
}

static bool may_run_on_volta(const Policy *policy) {
    for (size_t i = 0; i < policy->gpus->count; i++)
        if (policy->gpus->items[i].number >= ARCH_VOLTA)
            return true;
    return !policy->gpus->count;
}

static void quieten(Planner *planner) {
    TextList options = LIST("-Wno-deprecated-declarations", "-Xptxas=--disable-warnings");
    const Rule *rule = planner_rule(planner, "lockstep-intrinsics");
    if (rule && planner->facts->scan.sightings[rule - planner->rules->items].used)
        command_add(&planner->plan.command, &options);
}

void policy_keep_lockstep(Policy *policy) {
    Planner *planner = policy->planner;
    bool needs_carrier = policy->lowest >= ARCH_VOLTA;
    const Rule *lowering = has_volta(&policy->targets) ? reason_to_lower(policy) : NULL;
    const Rule *rule = lowering ? lowering : reason_to_keep(policy);
    const char *cause = rule ? obstacle(policy) : NULL, *place = planner_place(planner, rule);
    if (rule && !cause) {
        if (lowering)
            lower_targets(policy);
        if (needs_carrier && !carry(policy))
            cause = "every virtual architecture that could carry it is in use";
    }
    if (cause)
        planner_warn(planner, rule->id,
                     text_format("%s: %s, so %s%s", place, cause, risk,
                                 planner->facts->lockstep_failed ? "move the newer code to another file"
                                                                 : "build with CUDA 12.9"));
    if ((!rule && needs_carrier && floor_was_chosen(policy)) || (cause && (needs_carrier || !lowering)))
        give_up(policy);
    planner->in_lockstep =
        !cause && (rule || any_from(&policy->targets, 0, ARCH_VOLTA - 1)) && may_run_on_volta(policy);
    if (!rule || cause)
        return;
    bool may_need_volta = rule_suspicion(planner, "lockstep-volta-features") != SURELY_NOT;
    planner->plan.tries_lockstep = needs_carrier || lowering || may_need_volta;
    if (may_need_volta && rule_suspicion(planner, "lockstep-intrinsics"))
        planner->plan.hint =
            text_format("%s: the source has shuffles or votes without _sync, which need lockstep warps, and "
                        "features of 7.0 and later, which rule them out. Put them in separate files [%s]",
                        place, rule->id);
    planner_edit(planner, rule->id, lowering ? place : NULL);
    quieten(planner);
}
