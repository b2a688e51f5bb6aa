// From the targets that were asked for to targets that the toolkit has.
#include "decide/targets.h"

#include "command/lowering.h"

static const ArchList *supported(const Policy *policy, CodeKind kind) {
    return kind == CODE_CUBIN ? &policy->toolkit->reals : &policy->toolkit->virtuals;
}

static bool is_allowed(const Policy *policy, Arch arch, CodeKind kind) {
    int highest = policy->planner->highest_allowed;
    return arch.number >= policy->lowest && (!highest || arch.number <= highest) &&
           arch_list_has(supported(policy, kind), arch);
}

static Arch renamed(const Policy *policy, Arch arch, CodeKind kind) {
    const ArchList *names = &policy->planner->rules->renames;
    for (size_t i = 0; i < names->count && !is_allowed(policy, arch, kind); i++) {
        Arch other = {names->items[i ^ 1].number, arch.suffix};
        if (names->items[i].number == arch.number && is_allowed(policy, (Arch){other.number, 0}, kind))
            return other;
    }
    return arch;
}

Arch policy_stand_in(const Policy *policy, Arch arch, CodeKind kind) {
    arch = renamed(policy, arch, kind);
    Arch best = {arch.number, 0};
    if (is_allowed(policy, arch, kind) || is_allowed(policy, best, kind))
        return is_allowed(policy, arch, kind) ? arch : best;
    best.number = 0;
    const ArchList *all = supported(policy, kind);
    for (size_t i = 0; i < all->count; i++) {
        Arch candidate = all->items[i];
        if (!candidate.suffix && candidate.number < arch.number && candidate.number > best.number &&
            is_allowed(policy, candidate, kind) && !arch_list_has(&policy->planner->rules->tegra, candidate))
            best = candidate;
    }
    return best;
}

Arch policy_cubin_for(const Policy *policy, int gpu) {
    Arch wanted = renamed(policy, (Arch){gpu, 0}, CODE_CUBIN), cubin = policy_stand_in(policy, wanted, CODE_CUBIN);
    return cubin.number && arch_runs_on(cubin, CODE_CUBIN, wanted.number) ? cubin : (Arch){0};
}

Arch policy_floor(const Policy *policy, int asked) {
    if (policy->lowest < ARCH_VOLTA || asked >= ARCH_VOLTA || !policy->from_source)
        return (Arch){policy->lowest, 0};
    return (Arch){asked >= LOWERING_PASCAL_DOT_PRODUCTS ? LOWERING_PASCAL_DOT_PRODUCTS : LOWERING_PASCAL, 0};
}

void policy_add(Policy *policy, Arch from, Arch code, CodeKind kind, int asked) {
    target_list_add_new(&policy->targets, (Target){.from = from, .code = code, .kind = kind, .asked = asked});
}

void policy_note_lower(Policy *policy, int asked, int used) {
    if (used >= asked)
        return;
    policy->lowered_from = asked > policy->lowered_from ? asked : policy->lowered_from;
    policy->lowered_to = !policy->lowered_to || used < policy->lowered_to ? used : policy->lowered_to;
}

static const char *too_old_rule(const Policy *policy, int number) {
    return number >= toolkit_lowest(policy->toolkit) ? RULE_DEVICE_LAUNCH : RULE_ARCH_TOO_OLD;
}

// Gives the rule that the change falls under.
static const char *rule_for_change(const Policy *policy, Arch asked, Arch got, CodeKind kind) {
    if (asked.number < policy->lowest)
        return too_old_rule(policy, asked.number);
    if (arch_list_has(supported(policy, kind), asked))
        return RULE_DEVICE_SYNCHRONIZE;
    return got.number != asked.number && got.number == renamed(policy, asked, kind).number ? RULE_ARCH_RENAMED
                                                                                           : RULE_ARCH_UNSUPPORTED;
}

static void map_target(Policy *policy, const Target *asked) {
    Target got = *asked;
    got.code = policy_stand_in(policy, asked->code, asked->kind);
    bool from_too_old = asked->from.number < policy->lowest;
    got.from = from_too_old ? policy_floor(policy, asked->asked) : policy_stand_in(policy, asked->from, CODE_PTX);
    if (got.from.number > got.code.number)
        got.from = policy_stand_in(policy, got.code, CODE_PTX);
    if (got.kind != CODE_CUBIN)
        got.code = got.from;
    bool same_code = arch_equal(got.code, asked->code);
    if (same_code && arch_equal(got.from, asked->from) && is_allowed(policy, got.from, CODE_PTX)) {
        target_list_add_new(&policy->targets, got);
        return;
    }
    const char *rule = same_code ? rule_for_change(policy, asked->from, got.from, CODE_PTX)
                                 : rule_for_change(policy, asked->code, got.code, asked->kind);
    const char *from = same_code ? arch_name(asked->from, CODE_PTX) : arch_name(asked->code, asked->kind);
    const char *to = same_code ? arch_name(got.from, CODE_PTX) : arch_name(got.code, got.kind);
    if (!planner_retarget(policy->planner, rule, from, to)) {
        policy->left_to_nvcc = true;
        return;
    }
    target_list_add_new(&policy->targets, got);
    if (text_equal(rule, RULE_ARCH_RENAMED))
        return;
    policy_note_lower(policy, asked->from.number, got.from.number);
    // A cubin of another major runs on none of the GPUs that were meant.
    if (got.kind == CODE_CUBIN && got.code.number / 10 != asked->code.number / 10 && !policy->planner->highest_allowed)
        policy_add(policy, got.from, got.from, CODE_PTX, got.asked);
}

static bool has_kind(const TargetList *targets, CodeKind kind) {
    for (size_t i = 0; i < targets->count; i++)
        if (targets->items[i].kind == kind && !targets->items[i].code.suffix)
            return true;
    return false;
}

static void replace_all_dropped(Policy *policy, int highest_dropped) {
    Arch from = policy_floor(policy, highest_dropped);
    for (size_t i = 0; i < policy->gpus->count && !policy->lto; i++) {
        Arch cubin = policy_cubin_for(policy, policy->gpus->items[i].number);
        if (cubin.number)
            policy_add(policy, from, cubin, CODE_CUBIN, highest_dropped);
    }
    if (!policy->targets.count)
        policy_add(policy, from, (Arch){policy->lowest, 0}, CODE_CUBIN, highest_dropped);
    policy_add(policy, from, from, CODE_PTX, highest_dropped);
}

static void replace_dropped_ptx(Policy *policy, int highest_dropped) {
    // One virtual architecture cannot be compiled both with lockstep and without.
    Arch from = policy_floor(policy, highest_dropped);
    for (size_t i = 0; i < policy->targets.count; i++)
        if (policy->targets.items[i].from.number == policy->lowest)
            from.number = policy->lowest;
    policy_add(policy, from, from, CODE_PTX, highest_dropped);
}

void policy_map(Policy *policy) {
    int highest_dropped = 0;
    bool dropped_ptx = false;
    for (size_t i = 0; i < policy->asked.count; i++) {
        const Target *asked = &policy->asked.items[i];
        if (asked->code.number >= policy->lowest) {
            map_target(policy, asked);
        } else if (planner_retarget(policy->planner, too_old_rule(policy, asked->code.number),
                                    arch_name(asked->code, asked->kind), NULL)) {
            highest_dropped = asked->asked > highest_dropped ? asked->asked : highest_dropped;
            dropped_ptx |= asked->kind == CODE_PTX;
        } else {
            policy->left_to_nvcc = true;
        }
    }
    if (highest_dropped && !policy->targets.count)
        replace_all_dropped(policy, highest_dropped);
    else if (dropped_ptx && !has_kind(&policy->targets, CODE_PTX))
        replace_dropped_ptx(policy, highest_dropped);
}
