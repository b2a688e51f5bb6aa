// A device link can only make the code that its objects hold, whatever flags it was given.
#include "decide/targets.h"

#include "base/memory.h"

// nvlink takes a cubin of the same family, or compiles PTX.
static bool object_serves(const DeviceObject *object, Arch arch) {
    for (size_t i = 0; i < object->codes.count; i++) {
        const Target *code = &object->codes.items[i];
        if (arch_runs_on(code->code, code->kind, arch.number))
            return true;
    }
    return false;
}

// An archive's member may never be linked, so archives count only when there is no plain object.
static DeviceObjects deciding_objects(const DeviceObjects *all) {
    DeviceObjects plain = {0};
    for (size_t i = 0; i < all->count; i++)
        if (!all->items[i].in_archive)
            *APPEND(&plain) = all->items[i];
    return plain.count ? plain : *all;
}

static const DeviceObject *first_that_lacks(const DeviceObjects *objects, Arch arch) {
    for (size_t i = 0; i < objects->count; i++)
        if (!object_serves(&objects->items[i], arch))
            return &objects->items[i];
    return NULL;
}

static bool has_cubin_for(const TargetList *targets, int gpu) {
    for (size_t i = 0; i < targets->count; i++)
        if (targets->items[i].kind == CODE_CUBIN && arch_runs_on(targets->items[i].code, CODE_CUBIN, gpu))
            return true;
    return false;
}

static void add_if_served(const Policy *policy, TargetList *targets, const DeviceObjects *objects, Arch arch) {
    Arch from = policy_stand_in(policy, arch, CODE_PTX);
    if (!arch_list_has(&policy->toolkit->reals, arch) || first_that_lacks(objects, arch) ||
        has_cubin_for(targets, arch.number))
        return;
    // Sources in the same command keep the virtual architecture that they were given.
    for (size_t i = 0; policy->from_source && i < policy->targets.count; i++)
        if (policy->targets.items[i].from.number <= arch.number)
            from = policy->targets.items[i].from;
    *APPEND(targets) = (Target){.from = from, .code = arch, .kind = CODE_CUBIN, .asked = from.number};
}

static void add_what_objects_hold(const Policy *policy, TargetList *targets, const DeviceObjects *objects,
                                  CodeKind kind) {
    for (size_t i = 0; i < objects->count; i++)
        for (size_t j = 0; j < objects->items[i].codes.count; j++)
            if ((objects->items[i].codes.items[j].kind == CODE_CUBIN) == (kind == CODE_CUBIN))
                add_if_served(policy, targets, objects, objects->items[i].codes.items[j].code);
}

// Whether the driver can link the objects' PTX for that GPU when the program starts.
static bool links_at_load(const Policy *policy, const DeviceObjects *objects, int gpu) {
    int driver = policy->planner->facts->gpus.driver;
    bool all_have_ptx = !driver || driver >= policy->toolkit->version;
    for (size_t i = 0; all_have_ptx && i < objects->count; i++) {
        const TargetList *codes = &objects->items[i].codes;
        all_have_ptx = false;
        for (size_t j = 0; j < codes->count; j++)
            all_have_ptx |= codes->items[j].kind == CODE_PTX && arch_runs_on(codes->items[j].code, CODE_PTX, gpu);
    }
    return all_have_ptx;
}

static void report_mismatch(Policy *policy, const DeviceObjects *objects) {
    Planner *planner = policy->planner;
    const Target *first = &objects->items[0].codes.items[0];
    const DeviceObject *other = first_that_lacks(objects, first->code);
    const char *text =
        text_format("%s holds device code for %s, %s. Rebuild all the objects with one toolkit and the same settings",
                    objects->items[0].file, arch_name(first->code, first->kind),
                    other ? text_format("and %s has no target in common with the rest", other->file)
                          : "which this toolkit cannot link");
    // nvlink would only warn, and leave a program with no kernels.
    if (plan_repairs(&planner->plan).count)
        planner_refuse(planner, RULE_LINK_TARGETS, text);
    else
        planner_warn(planner, RULE_LINK_TARGETS, text);
}

// Objects that were given the local GPUs' cubins also have low PTX, from which nvcc's default target would be made.
static bool loses_cubins(const DeviceObjects *objects, const TargetList *targets) {
    bool holds_cubin = false;
    for (size_t i = 0; i < objects->count; i++) {
        for (size_t j = 0; j < objects->items[i].codes.count; j++) {
            const Target *code = &objects->items[i].codes.items[j];
            if (code->kind == CODE_CUBIN && has_cubin_for(targets, code->code.number))
                return false;
            holds_cubin |= code->kind == CODE_CUBIN;
        }
    }
    return holds_cubin;
}

static void record_changes(Policy *policy, const TargetList *targets, const char *file) {
    Fix fix = {.kind = FIX_TARGET, .rule = planner_rule(policy->planner, RULE_LINK_TARGETS), .place = file};
    for (size_t i = 0; i < policy->targets.count; i++) {
        fix.from = arch_name(policy->targets.items[i].code, policy->targets.items[i].kind);
        if (!target_list_has(targets, &policy->targets.items[i]))
            planner_fix(policy->planner, fix);
    }
    fix.from = NULL;
    for (size_t i = 0; i < targets->count; i++) {
        fix.to = arch_name(targets->items[i].code, targets->items[i].kind);
        if (!target_list_has(&policy->targets, &targets->items[i]))
            planner_fix(policy->planner, fix);
    }
}

void policy_follow_objects(Policy *policy) {
    Planner *planner = policy->planner;
    DeviceObjects objects = deciding_objects(&planner->facts->objects);
    if (!planner_rule(planner, RULE_LINK_TARGETS))
        return;
    TargetList targets = {0};
    bool has_cubin = false, mismatch = false;
    for (size_t i = 0; i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        bool served = target->kind != CODE_CUBIN || !first_that_lacks(&objects, target->code);
        if (served)
            *APPEND(&targets) = *target;
        has_cubin |= served && target->kind == CODE_CUBIN;
        mismatch |= !served;
    }
    // Targets that the shim chose say nothing of how the objects were built.
    bool rewritten = mismatch || planner_is_rewriting(planner) ||
                     (!policy->request.named && !policy->from_source && loses_cubins(&objects, &targets));
    if (rewritten)
        add_what_objects_hold(policy, &targets, &objects, CODE_CUBIN);
    for (size_t i = 0; i < policy->gpus->count; i++) {
        int gpu = policy->gpus->items[i].number;
        if (!has_cubin_for(&targets, gpu) && (rewritten || !links_at_load(policy, &objects, gpu)))
            add_if_served(policy, &targets, &objects, policy_cubin_for(policy, gpu));
    }
    for (size_t i = 0; i < targets.count; i++)
        has_cubin |= targets.items[i].kind == CODE_CUBIN;
    size_t before = targets.count;
    if (mismatch && !has_cubin)
        add_what_objects_hold(policy, &targets, &objects, CODE_PTX);
    if (mismatch && !has_cubin && targets.count == before) {
        report_mismatch(policy, &objects);
        return;
    }
    record_changes(policy, &targets, objects.items[0].file);
    policy->targets = targets;
}
