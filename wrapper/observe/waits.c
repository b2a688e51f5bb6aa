#include "observe/waits.h"

#include "observe/rehearsal.h"
#include "observe/ptx_waits.h"

#include <string.h>

// Whether device code that the command does not compile may call into a source.
static bool is_linked_further(const Plan *plan) {
    const Command *command = &plan->command;
    if (plan_step(plan, STEP_SEAL))
        return false;
    return command_phase(command) != PHASE_LINK || command_inputs(command, INPUT_CUDA).count > 1 ||
           command_inputs(command, INPUT_DEVICE_CODE).count || command_inputs(command, INPUT_LINKED).count;
}

// An option for each virtual architecture, since each may see other code.
static TextList architectures_of(const Plan *plan) {
    TargetList targets = request_read(&plan->command).targets;
    TextList options = {0};
    if (!targets.count)
        targets = plan->targets;
    for (size_t i = 0; i < targets.count; i++)
        list_add_new(&options, text_format("-arch=%s", arch_name(targets.items[i].from, CODE_PTX)));
    return options.count ? options : LIST(text_format("-arch=compute_%d", plan->plain_arch));
}

// It keeps its lowering, and is optimised, so that a check of the call's result is gone.
static Plan for_one_target(const Plan *plan) {
    Plan copy = *plan;
    copy.command = command_copy(&plan->command);
    TextList dropped = LIST("-arch", "-code", "-gencode", "-dlto", "-lto", "-Ofc", "-dopt", "-t");
    for (size_t i = 0; i < dropped.count; i++)
        command_drop_all(&copy.command, dropped.items[i]);
    TextList host_sources = command_inputs(&copy.command, INPUT_HOST_SOURCE);
    for (size_t i = 0; i < copy.command.count; i++)
        if (!copy.command.items[i].name && list_has(&host_sources, copy.command.items[i].value))
            argument_drop(&copy.command.items[i]);
    return copy;
}

// The PTX of several sources comes one after another. Gives how many there were.
static size_t examine_each(const char *output, bool linked_further, WaitProof *proof) {
    static const char start[] = "\n.version ";
    size_t count = 0;
    for (const char *at = strstr(output, start), *next; at && !proof->objection; at = next, count++) {
        next = strstr(at + 1, start);
        proof->objection = ptx_wait_that_matters(next ? text_copy(at, (size_t)(next - at)) : at, linked_further);
    }
    return count;
}

WaitProof waits_examine(const Facts *facts, const Plan *plan) {
    WaitProof proof = {.command = plan->need.command, .compiles = true};
    Plan single = for_one_target(plan);
    TextList architectures = architectures_of(plan);
    for (size_t i = 0; i < architectures.count && proof.compiles && !proof.objection; i++) {
        TextList words = LIST("-ptx", "-o", "-", "-dopt=on", DEVICE_WAIT_OPTION, architectures.items[i]);
        Outcome outcome = rehearsal_run(facts, &single, &words, true);
        proof.compiles = !outcome.status && examine_each(buffer_text(&outcome.out), is_linked_further(plan), &proof) ==
                                                command_inputs(&single.command, INPUT_CUDA).count;
        buffer_free(&outcome.out);
    }
    return proof;
}
