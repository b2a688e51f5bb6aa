// Keeping pre-Volta warp scheduling, which a virtual architecture below 7.0 gives on every GPU.
#include "decide/targets.h"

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
static void assemble_if_fault_would_hide(Policy *policy) {
    Planner *planner = policy->planner;
    const Rule *rule = planner_rule(planner, RULE_LOCKSTEP_INTRINSICS);
    const Facts *facts = planner->facts;
    for (size_t i = 0; i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        if (planner->phase != PHASE_PTX && target->kind == CODE_CUBIN && target->from.number >= ARCH_VOLTA)
            return;
    }
    if (!rule || planner->phase == PHASE_PREPROCESS)
        return;
    size_t index = (size_t)(rule - planner->rules->items);
    if (!facts->evidence.preprocessed && (facts->scan.sightings[index].used || facts->scan.incomplete))
        planner_need(planner, (Need){.kind = NEED_PREPROCESSOR});
    else if (facts->evidence.preprocessed == ANSWERED_YES && facts->evidence.exact.sightings[index].used)
        planner_step(planner, (Fix){.rule = rule, .implied = true}, STEP_ASSEMBLE);
}

static Certainty suspicion(const Planner *planner, const char *id) {
    return rule_suspicion(planner, planner_rule(planner, id));
}

// Lockstep may be inferred only for code that shows no knowledge of 7.0. The preprocessor has the last word on that.
static bool knows_volta(Policy *policy, bool always_compare) {
    Planner *planner = policy->planner;
    int plain = planner->plan.plain_arch;
    if (rule_settle(planner, RULE_LOCKSTEP_VOLTA_FEATURES))
        return true;
    if (planner->plan.need.kind || (!always_compare && !policy_may_differ(policy, ARCH_VOLTA, plain)))
        return false;
    const Difference *difference = planner_compare(planner, plain, LOWERING_PASCAL);
    return difference && difference->file;
}

// A single kernel is mended in its cubin. That does not reach PTX that is the output, or that an unknown GPU will run,
// nor cubins for 10.0 and later.
static const Rule *reason_in_one_kernel(Policy *policy) {
    Planner *planner = policy->planner;
    const Evidence *evidence = &planner->facts->evidence;
    bool runs_as_ptx = planner->phase == PHASE_PTX;
    for (size_t i = 0; i < policy->targets.count; i++)
        runs_as_ptx |= !policy->gpus->count && policy->targets.items[i].kind == CODE_PTX;
    bool is_unreached = evidence_shows(evidence, planner_rule(planner, RULE_LOCKSTEP_UNREACHED));
    const Rule *rule = planner_rule(planner, RULE_LOCKSTEP_VOLATILE);
    if (!rule || !(is_unreached || (runs_as_ptx && evidence_shows(evidence, rule))))
        return NULL;
    if (!knows_volta(policy, true))
        return rule;
    if (!is_unreached && !planner->plan.need.kind)
        planner_refuse(
            planner, rule->id,
            text_format("%s: the kernel %s relies on its warp running in step, beside code for 7.0 and later. "
                        "The shim can keep that in a cubin, but not in PTX that the driver compiles. Add "
                        "__syncwarp() between its steps%s",
                        planner_place(planner, NULL), policy_reported_kernel(planner, rule),
                        planner->phase == PHASE_PTX ? "" : ", or name the GPUs in NVCC_SHIM_GPUS"));
    return NULL;
}

static const Rule *reason_to_infer(Policy *policy) {
    Planner *planner = policy->planner;
    const Facts *facts = planner->facts;
    // Only the source calls for lowering one file apart from those that share Thrust's types with it.
    bool by_default = !policy->request.named && !facts->scan.includes_thrust;
    const Rule *rule = by_default ? planner_rule(planner, RULE_LOCKSTEP_DEFAULT_ARCH) : NULL;
    if (facts->scan.incomplete && !facts->evidence.preprocessed && rule)
        planner_need(planner, (Need){.kind = NEED_PREPROCESSOR});
    return rule && planner_shows_age(planner) && !knows_volta(policy, true) ? rule : reason_in_one_kernel(policy);
}

// The rule by which code that was given a 7.0 or later architecture is to be lowered, or NULL.
static const Rule *reason_to_lower(Policy *policy) {
    Planner *planner = policy->planner;
    const Rule *rule = rule_settle(planner, RULE_LOCKSTEP_INTRINSICS);
    // This is the command's first repair, perhaps, and a repaired command gets the local cubins.
    if (rule && (planner->phase > PHASE_CUBIN || planner->phase == PHASE_PREPROCESS))
        policy_add_local_cubins(policy);
    rule = rule ? rule : reason_to_infer(policy);
    if (!rule)
        assemble_if_fault_would_hide(policy);
    return rule;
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
    const Command *command = policy->planner->command;
    if (evidence_loses(&facts->evidence, BET_LOCKSTEP))
        return "the source needs compute capability 7.0 or later";
    if (policy->lowest < ARCH_VOLTA)
        return policy->lto && has_volta(&policy->asked) ? "link-time optimisation chooses the architecture" : NULL;
    if (policy->lto || command_last(command, "-optix-ir") || command_last(command, "-ltoir"))
        return "the output is not made from PTX";
    if (command_last(command, "--cpp-prefix") || command_last(command, "--cicc-prefix"))
        return "the command has prefix options of its own";
    return facts->lowering_works == ANSWERED_NO ? "this toolkit does not let the shim lower the PTX target" : NULL;
}

static void lower_targets(Policy *policy, const Rule *rule) {
    Planner *planner = policy->planner;
    bool dot_products = any_from(&policy->targets, LOWERING_PASCAL_DOT_PRODUCTS, ARCH_VOLTA - 1) ||
                        (has_volta(&policy->targets) && suspicion(planner, RULE_LOCKSTEP_DOT_PRODUCTS));
    Arch from = {dot_products ? LOWERING_PASCAL_DOT_PRODUCTS : LOWERING_PASCAL, 0};
    for (size_t i = 0; i < policy->targets.count; i++)
        if (policy->targets.items[i].from.number >= ARCH_VOLTA)
            policy_note_lower(policy, policy->targets.items[i].asked, from.number);
    move_targets(policy, ARCH_VOLTA, INT32_MAX, from);
    if (planner->facts->scan.includes_thrust)
        planner_step(planner, (Fix){.rule = rule, .implied = true}, STEP_CHECK_THRUST_NAMES);
}

static bool carry(Policy *policy, const Rule *rule) {
    Planner *planner = policy->planner;
    Lowering lowering = {find_carrier(policy), LOWERING_PASCAL};
    if (!lowering.carrier)
        return false;
    if (any_from(&policy->targets, LOWERING_PASCAL_DOT_PRODUCTS, ARCH_VOLTA - 1))
        lowering.lowered = LOWERING_PASCAL_DOT_PRODUCTS;
    if (planner->facts->lowering_works == NOT_ASKED)
        planner_need(planner, (Need){.kind = NEED_LOWERING_TRIAL});
    move_targets(policy, 0, ARCH_VOLTA - 1, (Arch){lowering.carrier, 0});
    planner_insert(planner, (Fix){.rule = rule, .implied = true}, lowering_options(planner->facts->shim, lowering));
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
        return planner_rule(planner, RULE_LOCKSTEP_OLD_TARGETS);
    const Rule *rule = planner_rule(planner, RULE_LOCKSTEP_MIXED_LIST);
    return rule && (policy->lowest < ARCH_VOLTA || !knows_volta(policy, false)) ? rule : NULL;
}

static bool may_run_on_volta(const Policy *policy) {
    for (size_t i = 0; i < policy->gpus->count; i++)
        if (policy->gpus->items[i].number >= ARCH_VOLTA)
            return true;
    return !policy->gpus->count;
}

static void record_lockstep(Policy *policy, const Rule *rule, bool lowered) {
    Planner *planner = policy->planner;
    const char *place = planner_place(planner, rule);
    const Rule *intrinsics = planner_rule(planner, RULE_LOCKSTEP_INTRINSICS);
    bool may_need_volta = suspicion(planner, RULE_LOCKSTEP_VOLTA_FEATURES) != SURELY_NOT;
    int low = 0;
    for (size_t i = 0; i < policy->compiled.count; i++)
        if (policy->compiled.items[i].from.number < ARCH_VOLTA)
            low = policy->compiled.items[i].from.number;
    planner_fix(planner, (Fix){.kind = FIX_TARGET,
                               .rule = rule,
                               .place = lowered ? place : NULL,
                               .from = arch_name((Arch){lowered ? planner->plan.plain_arch : low, 0}, CODE_PTX),
                               .to = arch_name((Arch){low, 0}, CODE_PTX)});
    if (policy->lowest >= ARCH_VOLTA || lowered || may_need_volta)
        planner->plan.bets |= BET_LOCKSTEP;
    if (may_need_volta && rule_suspicion(planner, intrinsics))
        planner->plan.hint =
            text_format("%s: the source has shuffles or votes without _sync, which need lockstep warps, and "
                        "features of 7.0 and later, which rule them out. Put them in separate files [%s]",
                        place, rule->id);
    // The toolkit warns of each use.
    if (intrinsics && planner->facts->scan.sightings[intrinsics - planner->rules->items].used)
        planner_insert(planner, (Fix){.rule = rule, .implied = true},
                       LIST("-Wno-deprecated-declarations", "-Xptxas=--disable-warnings"));
}

void policy_keep_lockstep(Policy *policy) {
    Planner *planner = policy->planner;
    bool needs_carrier = policy->lowest >= ARCH_VOLTA;
    const Rule *lowering = has_volta(&policy->targets) ? reason_to_lower(policy) : NULL;
    const Rule *rule = lowering ? lowering : reason_to_keep(policy);
    const char *cause = rule ? obstacle(policy) : NULL;
    if (lowering && !cause)
        lower_targets(policy, rule);
    policy->compiled = policy->targets;
    if (rule && !cause && needs_carrier && !carry(policy, rule))
        cause = "every virtual architecture that could carry it is in use";
    if (cause)
        planner_warn(planner, rule->id,
                     text_format("%s: %s, so %s%s", planner_place(planner, rule), cause, risk,
                                 evidence_loses(&planner->facts->evidence, BET_LOCKSTEP)
                                     ? "move the newer code to another file"
                                     : "build with CUDA 12.9"));
    if ((!rule && needs_carrier && floor_was_chosen(policy)) || (cause && (needs_carrier || !lowering))) {
        give_up(policy);
        policy->compiled = policy->targets;
    }
    planner->in_lockstep =
        !cause && (rule || any_from(&policy->targets, 0, ARCH_VOLTA - 1)) && may_run_on_volta(policy);
    if (rule && !cause)
        record_lockstep(policy, rule, lowering != NULL);
}
