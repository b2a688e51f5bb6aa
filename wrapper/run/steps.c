#include "run/steps.h"

#include "base/diag.h"
#include "base/memory.h"
#include "base/path.h"
#include "os/os.h"

#include <stdlib.h>
#include <string.h>

const char *steps_lower_macro(Lowering lowering, const char *argument) {
    static const char arch_list[] = "-D__CUDA_ARCH_LIST__=";
    const char *carrier = text_format("%d0", lowering.carrier), *lowered = text_format("%d0", lowering.lowered);
    if (text_equal(argument, text_format("-D__CUDA_ARCH__=%s", carrier)))
        return text_format("-D__CUDA_ARCH__=%s", lowered);
    if (!text_starts(argument, arch_list))
        return argument;
    // The list must stay sorted, and the lowered architecture is below all that the toolkit has.
    TextList before = text_split(argument + strlen(arch_list), ","), after = LIST(lowered);
    for (size_t i = 0; i < before.count; i++)
        if (!text_equal(before.items[i], carrier))
            list_add(&after, before.items[i]);
    return text_format("%s%s", arch_list, list_join(&after, ","));
}

static const char *value_after(const TextList *words, const char *option) {
    for (size_t i = 0; i + 1 < words->count; i++)
        if (text_equal(words->items[i], option))
            return words->items[i + 1];
    return NULL;
}

static bool lower_ptx(Lowering lowering, const char *path) {
    Buffer ptx = {0}, lowered = {0};
    const char *target = text_format("\n.target sm_%d", lowering.carrier);
    const char *found = os_read_file(path, SIZE_MAX / 2, &ptx) == READ_DONE ? strstr(buffer_text(&ptx), target) : NULL;
    if (!found)
        return false;
    buffer_add(&lowered, ptx.data, (size_t)(found - ptx.data));
    buffer_format(&lowered, "\n.target sm_%d", lowering.lowered);
    buffer_add_text(&lowered, found + strlen(target));
    return os_write_file_in_place(path, lowered.data, lowered.size);
}

_Noreturn void steps_run(Lowering lowering, const TextList *step) {
    Process process = {0};
    for (size_t i = 0; i < step->count; i++)
        list_add(&process.arguments, steps_lower_macro(lowering, step->items[i]));
    const char *output = value_after(step, "-o");
    if (!text_starts(path_name(step->items[0]), "cicc") || !output || os_file_info(output).kind == FILE_SPECIAL ||
        !text_equal(value_after(step, "-arch"), text_format("compute_%d", lowering.carrier))) {
        os_exec(&process);
        diag_say("cannot run %s: %s", step->items[0], os_last_error());
        exit(1);
    }
    Outcome outcome = os_run(&process);
    // PTX that kept its target would run without lockstep, and give wrong sums.
    if (!outcome.status && !lower_ptx(lowering, output)) {
        diag_say("error: cannot lower the PTX target in %s; check that the disk is not full", output);
        os_remove(output);
        outcome.status = 1;
    }
    os_exit_like(&outcome);
}
