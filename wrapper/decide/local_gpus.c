// Making sure that the result runs on the GPUs that are here.
#include "decide/targets.h"

#include "config/version.h"

// The GPU by the name that this toolkit gives its chip.
static int gpu_at(const Policy *policy, size_t index) {
    int gpu = policy->gpus->items[index].number;
    Arch cubin = policy_cubin_for(policy, gpu);
    return cubin.number && !arch_runs_on(cubin, CODE_CUBIN, gpu) ? cubin.number : gpu;
}

// The newest of that kind that runs on the GPU, or NULL.
static const Target *best_for(const Policy *policy, int gpu, CodeKind kind) {
    const Target *best = NULL;
    // Before CUDA 13.2, a Jetson runs no cubin but its own.
    bool needs_own = kind == CODE_CUBIN && policy->toolkit->version < VERSION(13, 2) &&
                     arch_list_has(&policy->planner->rules->tegra, (Arch){gpu, 0});
    for (size_t i = 0; i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        if (target->kind == kind && arch_runs_on(target->code, kind, gpu) &&
            (!needs_own || target->code.number == gpu) &&
            (!best || target->code.number > best->code.number ||
             (target->code.number == best->code.number && target->code.suffix)))
            best = target;
    }
    return best;
}

static bool driver_compiles_ptx(const Policy *policy) {
    int driver = policy->planner->facts->gpus.driver;
    return !driver || driver >= policy->toolkit->version;
}

// The highest target asked for whose source can be compiled for the GPU; if `runs`, only among those that run on it.
static const Target *highest_asked(const Policy *policy, int gpu, bool runs) {
    const Target *highest = NULL;
    for (size_t i = 0; i < policy->asked.count; i++) {
        const Target *asked = &policy->asked.items[i];
        if (!asked->from.suffix && asked->from.number <= gpu &&
            (!runs || arch_runs_on(asked->code, asked->kind, gpu)) && (!highest || asked->asked > highest->asked))
            highest = asked;
    }
    return highest;
}

// The virtual architecture that was meant for that GPU, as `from` and `asked`. Number 0 if none can serve it.
static Target source_for(const Policy *policy, int gpu) {
    const Target *meant = highest_asked(policy, gpu, false), *running = highest_asked(policy, gpu, true);
    // The GPU would have run pre-7.0 PTX, in lockstep; a newer cubin that it cannot run does not change that.
    if (running && running->asked < ARCH_VOLTA && meant->asked >= ARCH_VOLTA)
        meant = running;
    if (!meant)
        return (Target){0};
    bool too_old = meant->from.number < policy->lowest;
    return (Target){.from =
                        too_old ? policy_floor(policy, meant->asked) : policy_stand_in(policy, meant->from, CODE_PTX),
                    .asked = meant->asked};
}

// A cubin if the toolkit has one for the GPU, else PTX.
static bool serve(Policy *policy, int gpu, Target source, const char *rule) {
    Arch cubin = policy_cubin_for(policy, gpu);
    Target target = {source.from, cubin.number ? cubin : source.from, cubin.number ? CODE_CUBIN : CODE_PTX,
                     source.asked, 0};
    if (target_list_has(&policy->targets, &target) ||
        !planner_retarget(policy->planner, rule, NULL, arch_name(target.code, target.kind)))
        return false;
    target_list_add_new(&policy->targets, target);
    return true;
}

static void warn_of_old_gpu(Policy *policy, int gpu) {
    Planner *planner = policy->planner;
    const Facts *facts = planner->facts;
    if (gpu >= toolkit_lowest(policy->toolkit)) {
        planner_warn(planner, RULE_DEVICE_LAUNCH,
                     text_format("%s: a kernel cannot launch kernels on the %s GPU here", planner_place(planner, NULL),
                                 arch_gpu_name(gpu)));
        return;
    }
    int last = 0;
    for (size_t i = 0; i < planner->rules->releases.count; i++) {
        const Release *release = &planner->rules->releases.items[i];
        if (text_number(release->architectures, NULL) <= gpu && release->version > last)
            last = release->version;
    }
    if (facts->older_toolkit_installed == NOT_ASKED && planner_rule(planner, RULE_GPU_TOO_OLD))
        planner_need(planner, (Need){.kind = NEED_OLDER_TOOLKIT, .arch = gpu});
    const char *way_out = facts->older_toolkit
                              ? text_format("Use the one installed: NVCC_SHIM_TOOLKIT=%s", facts->older_toolkit)
                              : "Install that one";
    planner_warn(planner, RULE_GPU_TOO_OLD,
                 text_format("CUDA %s cannot build for the %s GPU here; the last toolkit that can is CUDA %s. %s",
                             version_name(policy->toolkit->version), arch_gpu_name(gpu), version_name(last), way_out));
}

static void try_unasked_gpu(Policy *policy, int gpu) {
    Planner *planner = policy->planner;
    const Facts *facts = planner->facts;
    const char *obstacle = command_is_relocatable(planner->command) || policy->lto
                               ? "the code is relocatable, so every file must have the same targets"
                           : facts->scan.includes_thrust ? "Thrust's and CUB's names depend on the targets"
                           : evidence_loses(&facts->evidence, BET_EXTRA_GPU) ? "the source does not compile for it"
                                                                             : NULL;
    Arch from = policy_stand_in(policy, (Arch){gpu, 0}, CODE_PTX);
    if (obstacle) {
        planner_warn(planner, RULE_ARCH_TRY_LOCAL_GPU,
                     text_format("%s: nothing that was asked for runs on the %s GPU here, and it was not added: %s",
                                 planner_place(planner, NULL), arch_gpu_name(gpu), obstacle));
    } else if (serve(policy, gpu, (Target){.from = from, .asked = from.number}, RULE_ARCH_TRY_LOCAL_GPU)) {
        planner->plan.bets |= BET_EXTRA_GPU;
        for (size_t i = 0; i < policy->asked.count; i++)
            policy_note_lower(policy, policy->asked.items[i].asked, from.number);
    }
}

void policy_serve_gpus(Policy *policy) {
    for (size_t i = 0; i < policy->gpus->count; i++) {
        int gpu = gpu_at(policy, i);
        bool has_ptx = best_for(policy, gpu, CODE_PTX) != NULL;
        Target source = source_for(policy, gpu);
        if (gpu < policy->lowest)
            warn_of_old_gpu(policy, gpu);
        else if (best_for(policy, gpu, CODE_CUBIN) || (has_ptx && driver_compiles_ptx(policy)) ||
                 best_for(policy, gpu, CODE_LTO))
            continue;
        else if (!source.from.number)
            try_unasked_gpu(policy, gpu);
        else if (!policy->lto)
            serve(policy, gpu, source, has_ptx ? RULE_ARCH_PTX_TOO_NEW : RULE_ARCH_LOCAL_GPU);
    }
}

static void add_cubins(Policy *policy, const char *rule) {
    for (size_t i = 0; i < policy->gpus->count && !policy->lto; i++) {
        int gpu = gpu_at(policy, i);
        Target source = source_for(policy, gpu);
        if (!best_for(policy, gpu, CODE_CUBIN) && source.from.number && policy_cubin_for(policy, gpu).number)
            serve(policy, gpu, source, rule);
    }
}

void policy_add_local_cubins(Policy *policy) {
    add_cubins(policy, RULE_ARCH_LOCAL_CUBIN);
}

void policy_keep_local_only(Policy *policy) {
    if (policy->lto || !planner_rule(policy->planner, RULE_TARGETS_LOCAL))
        return;
    add_cubins(policy, RULE_TARGETS_LOCAL);
    TargetList local = {0};
    for (size_t i = 0; i < policy->gpus->count; i++) {
        const Target *cubin = best_for(policy, gpu_at(policy, i), CODE_CUBIN);
        const Target *best = cubin ? cubin : best_for(policy, gpu_at(policy, i), CODE_PTX);
        if (best)
            target_list_add_new(&local, *best);
    }
    for (size_t i = 0; local.count && i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        if (!target_list_has(&local, target))
            planner_retarget(policy->planner, RULE_TARGETS_LOCAL, arch_name(target->code, target->kind), NULL);
    }
    if (local.count)
        policy->targets = local;
}
