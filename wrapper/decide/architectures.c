// The architecture policy from end to end: read the request, take the steps, and write the arguments.
#include "decide/targets.h"

#include "base/memory.h"
#include "config/version.h"

// nvcc warns of targets below this from 12.8 on, and in earlier releases of those that it was about to drop.
enum { FIRST_NOT_DEPRECATED = 75 };

static void ask_for(Policy *policy, Arch from, Arch code, CodeKind kind, size_t argument) {
    *APPEND(&policy->asked) = (Target){from, code, kind, from.number, argument};
}

static void ask_for_plain(Policy *policy, int number, size_t argument) {
    Arch arch = {number, 0}, from = {number == 21 ? 20 : number, 0};
    ask_for(policy, from, arch, CODE_CUBIN, argument);
    ask_for(policy, from, from, CODE_PTX, argument);
}

static void ask_for_local_gpus(Policy *policy) {
    for (size_t i = 0; i < policy->gpus->count; i++)
        ask_for_plain(policy, policy->gpus->items[i].number, 0);
    if (!policy->asked.count)
        ask_for_plain(policy, policy->lowest, 0);
}

static void ask_for_all(Policy *policy, bool majors_only, size_t argument) {
    Arch top = {policy->lowest, 0};
    for (size_t i = 0; i < policy->toolkit->virtuals.count; i++) {
        Arch arch = policy->toolkit->virtuals.items[i];
        bool is_major = arch.number % 10 == 0 || arch.number == policy->lowest;
        if (!arch.suffix && (is_major || !majors_only))
            ask_for(policy, arch, arch, CODE_CUBIN, argument);
        if (!arch.suffix && is_major && arch.number > top.number)
            top = arch;
    }
    ask_for(policy, top, top, CODE_PTX, argument);
}

// nvcc asks the driver itself, so it knows nothing of GPUs named in the settings.
static bool native_works(const Policy *policy) {
    bool works = policy->toolkit->knows_native && !(policy->gpus->count && policy->planner->facts->gpus.from_settings);
    for (size_t i = 0; i < policy->gpus->count; i++)
        works &= arch_list_has(&policy->toolkit->reals, policy->gpus->items[i]);
    return works;
}

static void spell_out_keyword(Policy *policy) {
    size_t argument = policy->request.keyword;
    const char *keyword = policy->planner->command->items[argument - 1].value;
    bool native = text_equal(keyword, "native");
    bool works = native ? native_works(policy) : policy->toolkit->knows_all;
    if (!works && planner_retarget(policy->planner, RULE_ARCH_KEYWORD, keyword, "its targets")) {
        policy->respell = true;
        argument = 0;
    }
    if (!native)
        ask_for_all(policy, text_equal(keyword, "all-major"), argument);
    else if (!argument)
        ask_for_local_gpus(policy);
    else if (!policy->gpus->count)
        ask_for_plain(policy, policy->toolkit->default_arch, argument);
    for (size_t i = 0; native && argument && i < policy->gpus->count; i++)
        ask_for(policy, policy->gpus->items[i], policy->gpus->items[i], CODE_CUBIN, argument);
}

// Before 12.9, a bad -arch is fatal even when a later one overrides it.
static void drop_overridden(Policy *policy) {
    const Command *command = policy->planner->command;
    const Argument *last = command_last(command, "-arch");
    const Rule *rule = planner_rule(policy->planner, RULE_ARCH_SPELLING);
    for (const Argument *argument = command->items;
         rule && policy->toolkit->version < VERSION(12, 9) && argument < last; argument++) {
        Arch arch;
        CodeKind kind;
        if (!argument_is(argument, "-arch") || text_starts(argument->value, "all") ||
            text_equal(argument->value, "native"))
            continue;
        bool known = arch_parse(argument->value, &arch, &kind) && arch_list_has(&policy->toolkit->reals, arch);
        if (!known)
            planner_remove(policy->planner, (Fix){.rule = rule}, (size_t)(argument - command->items));
    }
}

static bool is_faulty(const Request *request, size_t argument) {
    for (size_t i = 0; i < request->misspelled.count; i++)
        if (request->misspelled.items[i] == argument)
            return true;
    for (size_t i = 0; i < request->nonsense.count; i++)
        if (request->nonsense.items[i] == argument)
            return true;
    return false;
}

// False if the request is to be left to nvcc.
static bool read_request(Policy *policy) {
    Planner *planner = policy->planner;
    const Request *request = &policy->request;
    const Argument *arguments = planner->command->items;
    if (request->unreadable || !policy->lowest ||
        (request->misspelled.count &&
         !planner_retarget(planner, RULE_ARCH_SPELLING, arguments[request->misspelled.items[0] - 1].value,
                           "nvcc's spelling")) ||
        (request->nonsense.count &&
         !planner_retarget(planner, RULE_ARCH_NONSENSE,
                           text_format("'%s'", arguments[request->nonsense.items[0] - 1].value), "the local GPUs")))
        return false;
    if (request->overridden.count)
        drop_overridden(policy);
    for (size_t i = 0; i < request->targets.count; i++)
        *APPEND(&policy->asked) = request->targets.items[i];
    if (request->keyword)
        spell_out_keyword(policy);
    if (request->nonsense.count)
        ask_for_local_gpus(policy);
    if (!request->named)
        ask_for_plain(policy, policy->toolkit->default_arch, 0);
    return true;
}

static int rank_for_single(const Policy *policy, const Target *target) {
    enum { FITS_GPU = 100000, RIGHT_KIND = 1000000 };
    bool cubin_phase = policy->planner->phase == PHASE_CUBIN;
    int rank = 2 * target->code.number + (target->code.suffix != 0);
    if (policy->gpus->count && arch_runs_on(cubin_phase ? target->code : target->from,
                                            cubin_phase ? CODE_CUBIN : CODE_PTX, policy->gpus->items[0].number))
        rank += FITS_GPU;
    return rank + ((target->kind == CODE_CUBIN) == cubin_phase ? RIGHT_KIND : 0);
}

static void keep_one_target(Policy *policy) {
    Target best = policy->targets.items[0];
    for (size_t i = 1; i < policy->targets.count; i++)
        if (rank_for_single(policy, &policy->targets.items[i]) > rank_for_single(policy, &best))
            best = policy->targets.items[i];
    if (policy->planner->phase == PHASE_PTX)
        best = (Target){.from = best.from, .code = best.from, .kind = CODE_PTX, .asked = best.asked};
    policy->targets = (TargetList){0};
    *APPEND(&policy->targets) = best;
}

static bool same_targets(const TargetList *a, const TargetList *b) {
    for (size_t i = 0; i < a->count; i++)
        if (!target_list_has(b, &a->items[i]))
            return false;
    for (size_t i = 0; i < b->count; i++)
        if (!target_list_has(a, &b->items[i]))
            return false;
    return true;
}

// Drops the argument unless all that it asks for is still wanted, and adds what it keeps to `kept`.
static bool keep_if_wanted(const Policy *policy, size_t argument, TargetList *kept) {
    bool wanted = !is_faulty(&policy->request, argument) && !(policy->respell && argument == policy->request.keyword);
    for (size_t i = 0; wanted && i < policy->asked.count; i++)
        wanted =
            policy->asked.items[i].argument != argument || target_list_has(&policy->targets, &policy->asked.items[i]);
    for (size_t i = 0; wanted && i < policy->asked.count; i++)
        if (policy->asked.items[i].argument == argument)
            target_list_add_new(kept, policy->asked.items[i]);
    return wanted;
}

// -dlto refuses -gencode when it compiles.
static TextList lto_words(const Policy *policy) {
    Arch highest = {0};
    for (size_t i = 0; i < policy->targets.count; i++)
        if (policy->targets.items[i].from.number > highest.number)
            highest = policy->targets.items[i].from;
    return LIST(text_format("-arch=%s", arch_name(highest, CODE_CUBIN)));
}

// The arguments spell what all the fixes of targets came to, and go by the first one's rule.
static Fix spelling_of_targets(const Plan *plan) {
    size_t first = 0;
    while (first + 1 < plan->count && plan->items[first].kind != FIX_TARGET)
        first++;
    return (Fix){.rule = plan->items[first].rule, .implied = true};
}

static void write_arguments(Policy *policy) {
    Planner *planner = policy->planner;
    const Command *command = planner->command;
    Fix spelling = spelling_of_targets(&planner->plan);
    bool as_one_arch = policy->lto && command_last(command, "-dlto");
    const Argument *arch = command_last(command, "-arch");
    TargetList kept = {0};
    for (size_t i = 0; i < command->count; i++) {
        const Argument *argument = &command->items[i];
        if (argument == arch && (as_one_arch || !keep_if_wanted(policy, i + 1, &kept))) {
            planner_remove_all(planner, spelling, "-arch");
            planner_remove_all(planner, spelling, "-code");
        } else if (argument_is(argument, "-gencode") && !keep_if_wanted(policy, i + 1, &kept)) {
            planner_remove(planner, spelling, i);
        }
    }
    TextList words = as_one_arch ? lto_words(policy) : (TextList){0};
    bool deprecated = false;
    for (size_t i = 0; i < policy->targets.count; i++) {
        const Target *target = &policy->targets.items[i];
        if (target_list_has(&kept, target))
            continue;
        deprecated |= target->from.number < FIRST_NOT_DEPRECATED;
        if (!as_one_arch)
            list_add(&words, text_format("-gencode=%s", target_gencode(target)));
    }
    if (deprecated && policy->toolkit->knows_quiet_targets)
        list_add(&words, "-Wno-deprecated-gpu-targets");
    planner_insert(planner, spelling, words);
}

static int highest_plain_virtual(const Policy *policy) {
    int highest = policy->lowest;
    for (size_t i = 0; i < policy->targets.count; i++) {
        Arch from = {policy->targets.items[i].from.number, 0};
        if (from.number > highest && arch_list_has(&policy->toolkit->virtuals, from))
            highest = from.number;
    }
    return highest;
}

static void take_steps(Policy *policy) {
    Planner *planner = policy->planner;
    bool single = planner->phase == PHASE_PTX || planner->phase == PHASE_CUBIN;
    bool makes_code = command_makes_device_code(planner->command);
    bool mapped = !same_targets(&policy->asked, &policy->targets) || policy->respell || policy->request.nonsense.count;
    if (makes_code && !single)
        policy_serve_gpus(policy);
    planner->plan.plain_arch = highest_plain_virtual(policy);
    // The driver would compile PTX itself, and undo the repair to a single kernel.
    bool mends_kernel = evidence_shows(&planner->facts->evidence, planner_rule(planner, RULE_LOCKSTEP_VOLATILE));
    if (makes_code && (single ? mapped : planner_is_rewriting(planner) || mends_kernel))
        policy_add_local_cubins(policy);
    if (makes_code && !single && planner->facts->config->local_targets)
        policy_keep_local_only(policy);
    if (planner->facts->objects.count)
        policy_follow_objects(policy);
    if (single && mapped)
        keep_one_target(policy);
    if (policy->from_source)
        policy_keep_lockstep(policy);
    if (single && policy->targets.count > 1 && !same_targets(&policy->asked, &policy->targets))
        keep_one_target(policy);
}

void plan_architectures(Planner *planner) {
    const Command *command = planner->command;
    int lowest = toolkit_lowest(planner->toolkit);
    Policy policy = {.planner = planner,
                     .toolkit = planner->toolkit,
                     .gpus = &planner->facts->gpus.kinds,
                     .request = request_read(command),
                     .lowest = lowest && lowest < planner->lowest_allowed ? planner->lowest_allowed : lowest,
                     .from_source = command_inputs(command, INPUT_CUDA).count > 0};
    policy.lto = command_last(command, "-dlto") && policy.from_source;
    for (size_t i = 0; i < policy.request.targets.count; i++)
        policy.lto |= policy.request.targets.items[i].kind == CODE_LTO;
    if (!read_request(&policy))
        return;
    size_t fixes = planner->plan.count;
    policy_map(&policy);
    if (policy.left_to_nvcc) {
        planner->plan.count = fixes;
        return;
    }
    take_steps(&policy);
    planner->plan.targets = policy.targets;
    bool faulty = policy.respell || policy.request.misspelled.count || policy.request.nonsense.count;
    if (planner->plan.count && (faulty || !same_targets(&policy.asked, &policy.targets)))
        write_arguments(&policy);
    if (policy.from_source && planner->phase != PHASE_PREPROCESS) {
        policy_keep_branches(&policy);
        policy_mend_kernels(&policy);
    }
}
