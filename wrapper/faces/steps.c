#include "faces/steps.h"

#include "os/diag.h"
#include "base/path.h"
#include "os/os.h"

#include <stdio.h>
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

// nvcc.exe gives cl.exe its arguments in a temporary file.
static void lower_response_file(Lowering lowering, const char *path) {
    Buffer contents = {0};
    if (os_read_file(path, SIZE_MAX / 2, &contents) != READ_DONE)
        return;
    const char *text = buffer_text(&contents);
    TextList words = text_split(text, " ");
    for (size_t i = 0; i < words.count; i++)
        text = text_replace(text, text_format("%s ", words.items[i]),
                            text_format("%s ", steps_lower_macro(lowering, words.items[i])));
    if (!os_write_file_in_place(path, text, strlen(text))) {
        diag_say("cannot write %s; check that the disk is not full", path);
        exit(1);
    }
}

// The index of the option's value, or 0.
static size_t value_index(const TextList *words, const char *option) {
    for (size_t i = 0; i + 1 < words->count; i++)
        if (text_equal(words->items[i], option))
            return i + 1;
    return 0;
}

static bool write_lowered(Lowering lowering, const char *path, const char *output) {
    Buffer ptx = {0}, lowered = {0};
    const char *target = text_format("\n.target sm_%d", lowering.carrier);
    const char *found = os_read_file(path, SIZE_MAX / 2, &ptx) == READ_DONE ? strstr(buffer_text(&ptx), target) : NULL;
    if (!found)
        return false;
    buffer_add(&lowered, ptx.data, (size_t)(found - ptx.data));
    buffer_format(&lowered, "\n.target sm_%d", lowering.lowered);
    buffer_add_text(&lowered, found + strlen(target));
    if (text_equal(output, "-"))
        return fwrite(lowered.data, 1, lowered.size, stdout) == lowered.size;
    return os_write_file_in_place(output, lowered.data, lowered.size);
}

// cicc writes elsewhere, since PTX that kept its target would run without lockstep and must never be the output.
static Outcome make_lowered_ptx(Lowering lowering, Process *cicc, size_t output_index) {
    const char *output = cicc->arguments.items[output_index];
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-ptx-"));
    Outcome outcome = {0};
    if (folder) {
        cicc->arguments.items[output_index] = path_join(folder, "carrier.ptx");
        outcome = os_run(cicc);
    }
    if (!folder || (!outcome.status && !write_lowered(lowering, cicc->arguments.items[output_index], output))) {
        diag_say("cannot write the lowered PTX to %s; check that the disk is not full", output);
        outcome.status = 1;
    }
    if (folder)
        os_remove(folder);
    return outcome;
}

_Noreturn void steps_run(Lowering lowering, const TextList *step) {
    Process process = {0};
    for (size_t i = 0; i < step->count; i++)
        list_add(&process.arguments, steps_lower_macro(lowering, step->items[i]));
    if (OS_WINDOWS && step->count == 2 && step->items[1][0] == '@')
        lower_response_file(lowering, step->items[1] + 1);
    size_t output_index = value_index(step, "-o");
    const char *arch = step->items[value_index(step, "-arch")];
    if (text_starts(path_name(step->items[0]), "cicc") && output_index &&
        text_equal(arch, text_format("compute_%d", lowering.carrier))) {
        Outcome outcome = make_lowered_ptx(lowering, &process, output_index);
        os_exit_like(&outcome);
    }
    os_exec(&process);
    diag_say("cannot run %s: %s", step->items[0], os_last_error());
    exit(1);
}
