// Kernels that launch kernels.
#include "decide/passes.h"

enum { FIRST_WITH_LAUNCHES = 35, LAST_WITH_DEVICE_SYNC = 89 };

static const char old_runtime[] = "CUDA_FORCE_CDP1_IF_SUPPORTED";

static bool all_gpus_can_wait(const Gpus *gpus) {
    for (size_t i = 0; i < gpus->kinds.count; i++)
        if (gpus->kinds.items[i].number > LAST_WITH_DEVICE_SYNC)
            return false;
    return gpus->kinds.count > 0;
}

static void refuse_wait(Planner *planner, const Rule *rule, const char *why_it_matters) {
    planner_refuse(
        planner, rule->id,
        text_format("%s: cudaDeviceSynchronize() in device code does not exist on GPUs of compute capability "
                    "9.0 and up, and cannot be emulated%s. Move the work that follows it into a kernel "
                    "launched into cudaStreamTailLaunch, or build for an older GPU, as with "
                    "NVCC_SHIM_GPUS=8.6",
                    planner_place(planner, rule), why_it_matters));
}

static bool plan_device_sync(Planner *planner) {
    TextList defined = command_list(planner->command, "-D");
    bool chosen_by_user = list_has(&defined, old_runtime) || list_has(&defined, text_format("%s=1", old_runtime));
    const Rule *rule = rule_settle(planner, RULE_DEVICE_SYNCHRONIZE);
    if (rule && chosen_by_user && !evidence_shows(&planner->facts->evidence, rule)) {
        planner_watch(planner, rule);
        return false;
    }
    if (!rule || planner->phase == PHASE_PREPROCESS)
        return false;
    const char *place = planner_place(planner, rule);
    if (!all_gpus_can_wait(&planner->facts->gpus)) {
        if (!chosen_by_user && planner_rule(planner, RULE_DEVICE_SYNCHRONIZE_LAST))
            planner->wait_to_omit = rule;
        else
            refuse_wait(planner, rule, "");
        return planner->wait_to_omit != NULL;
    }
    planner->highest_allowed = LAST_WITH_DEVICE_SYNC;
    planner_insert(planner, (Fix){.rule = rule, .place = place},
                   LIST(text_format("-D%s", old_runtime), "-D__CDPRT_SUPPRESS_SYNC_DEPRECATION_WARNING"));
    return true;
}

// A linker would take the code that gcc keeps for LTO, which sealing cannot reach, in place of the sealed code. Each
// request is undone where it stands, since nvcc orders the host compiler's flags by how they came.
static void switch_off_host_lto(Planner *planner, const Rule *sealing) {
    for (size_t i = 0; i < planner->command->count; i++) {
        Argument argument = planner->command->items[i];
        if (argument_is(&argument, "-flto")) {
            planner_remove(planner, (Fix){.rule = sealing}, i);
        } else if (argument_is(&argument, "-Xcompiler") && text_matches(argument.value, "*-flto*")) {
            argument_set_value(&argument, text_format("%s,-fno-lto", argument.value));
            planner_replace(planner, (Fix){.rule = sealing}, i, argument);
        }
    }
}

static void make_relocatable(Planner *planner, const Rule *rule) {
    const char *place = planner_place(planner, rule);
    const Rule *sealing = planner_rule(planner, RULE_SEAL_OBJECT);
    planner_remove_all(planner, (Fix){.rule = rule}, "-rdc");
    planner_insert(planner, (Fix){.rule = rule, .place = place}, LIST("-rdc=true"));
    planner_insert(planner, (Fix){.rule = rule}, LIST("-lcudadevrt"));
    if (planner->phase == PHASE_OBJECT || planner->phase == PHASE_LIBRARY) {
        if (sealing) {
            switch_off_host_lto(planner, sealing);
            planner_step(planner, (Fix){.rule = sealing}, STEP_SEAL);
        }
        if (OS_WINDOWS)
            planner_warn(
                planner, rule->id,
                text_format("%s: this object now needs a device link. In the project's properties, set CUDA C/C++ > "
                            "Common > Generate Relocatable Device Code to Yes, and add cudadevrt.lib to Linker > "
                            "Input > Additional Dependencies",
                            place));
    } else if (planner->phase > PHASE_PREPROCESS && planner->phase < PHASE_OBJECT) {
        planner_warn(
            planner, rule->id,
            text_format("%s: the output must be device-linked with libcudadevrt before it can be loaded", place));
    }
}

void plan_device_launches(Planner *planner) {
    const Command *command = planner->command;
    if (!command_inputs(command, INPUT_CUDA).count)
        return;
    bool waits = plan_device_sync(planner);
    bool decided_by_user =
        command_is_relocatable(command) || command_last(command, "-dw") || command_last(command, "-ewp");
    if (decided_by_user && toolkit_lowest(planner->toolkit) >= FIRST_WITH_LAUNCHES)
        return;
    const Rule *rule = waits ? planner_rule(planner, RULE_DEVICE_LAUNCH) : rule_settle(planner, RULE_DEVICE_LAUNCH);
    if (!rule)
        return;
    planner->lowest_allowed = FIRST_WITH_LAUNCHES;
    if (!decided_by_user)
        make_relocatable(planner, rule);
}

// The proof is of the command as every other pass has left it. Where that does not compile yet, the call stays, so the
// try fails and shows what else is wrong.
void plan_device_waits(Planner *planner) {
    const Rule *rule = planner->wait_to_omit;
    if (!rule)
        return;
    const WaitProof *proof = &planner->facts->waits;
    const char *place = planner_place(planner, rule);
    TextList words = command_flatten(planner->command, 0, true);
    const char *command = list_join(&words, "\n");
    if (!text_equal(proof->command, command))
        planner_need(planner, (Need){.kind = NEED_WAIT_PROOF, .command = command});
    else if (proof->objection)
        refuse_wait(planner, rule, text_format(". Nor can it be left out, since after it %s", proof->objection));
    else if (proof->compiles)
        planner_insert(planner, (Fix){.rule = planner_rule(planner, RULE_DEVICE_SYNCHRONIZE_LAST), .place = place},
                       LIST(DEVICE_WAIT_OPTION));
    else
        planner->plan.hint = text_format("%s: whether cudaDeviceSynchronize() can be left out of this device code is "
                                         "judged once the rest of it compiles [%s]",
                                         place, RULE_DEVICE_SYNCHRONIZE_LAST);
}
