#include "observe/rehearsal.h"

#include "base/path.h"
#include "apply/copies.h"
#include "machine/toolkit.h"

#include <string.h>

// nvcc hands this variable to the preprocessor, so the arguments stay the user's.
const char *rehearsal_hiding(const TextList *environment) {
    static const char start[] = "INCLUDES=";
    const char *before = os_variable("INCLUDES");
    for (size_t i = 0; i < environment->count; i++)
        if (text_starts(environment->items[i], start))
            before = environment->items[i] + strlen(start);
    return text_format("%s-DNVCC_SHIM_HIDE_OLD_NAMES %s", start, before ? before : "");
}

static Process process_for(const Facts *facts, const Plan *plan, const TextList *arguments) {
    Process process = {.arguments = LIST(facts->compiler), .capture = true};
    if (facts->compiler) {
        list_extend(&process.arguments, arguments);
    } else {
        process = toolkit_query(facts->toolkit, arguments);
        process.program = facts->toolkit->nvcc;
        process.time_limit_ms = 0;
        if (facts->shadow && !facts->toolkit->is_wrapper)
            process.arguments.items[0] = facts->shim;
    }
    process.no_input = true;
    process.input = facts->input;
    list_extend(&process.environment, &plan->environment);
    return process;
}

static Outcome run_each(const Facts *facts, const Plan *plan, const TextList *words, bool keep_targets, bool hides) {
    Command plain = command_copy(&plan->command);
    TextList of_targets = LIST("--cpp-prefix", "--cicc-prefix", "-t", "-dlto");
    for (size_t i = 0; !keep_targets && i < of_targets.count; i++)
        command_drop_all(&plain, of_targets.items[i]);
    Copies copies = copies_make(&facts->scan, plan, &plain);
    TextList arguments =
        command_flatten(&plain, OPTION_PHASE | OPTION_OUTPUT | (keep_targets ? 0 : OPTION_TARGET), false);
    TextList sources = command_sources(&plain);
    list_extend(&arguments, words);
    if (command_last(&plain, "-dc"))
        list_add(&arguments, "-rdc=true");
    Outcome all = {0};
    for (size_t i = 0; i < sources.count; i++) {
        Process process = process_for(facts, plan, &arguments);
        list_add(&process.arguments, sources.items[i]);
        if (hides)
            list_add(&process.environment, rehearsal_hiding(&process.environment));
        Outcome outcome = os_run(&process);
        all.status = outcome.status ? outcome.status : all.status;
        buffer_add(&all.out, outcome.out.data, outcome.out.size);
        buffer_add(&all.err, outcome.err.data, outcome.err.size);
        buffer_free(&outcome.out);
    }
    copies_finish(&copies, &all);
    return all;
}

Outcome rehearsal_run(const Facts *facts, const Plan *plan, const TextList *words, bool keep_targets) {
    return run_each(facts, plan, words, keep_targets, false);
}

Outcome rehearsal_compile(const Facts *facts, const Plan *plan, TextList words, bool keep_targets) {
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-rehearsal-"));
    if (!folder)
        return (Outcome){0};
    list_add(&words, "-o");
    list_add(&words, path_join(folder, "output"));
    Outcome outcome = run_each(facts, plan, &words, keep_targets, plan->bets & BET_HIDING);
    os_remove(folder);
    return outcome;
}
