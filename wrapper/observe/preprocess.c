#include "observe/preprocess.h"

#include "base/memory.h"
#include "observe/difference.h"
#include "observe/facts.h"
#include "observe/rehearsal.h"
#include "observe/layouts.h"
#include "observe/leading_macros.h"

// A failed run's output still counts: gcc goes on after an #error, such as the one that a rule is about to cure.
// The toolkit need not have `shown_arch`, the value that __CUDA_ARCH__ gets.
static Buffer preprocess(const Facts *facts, const Plan *plan, int shown_arch) {
    TextList words = LIST("-E", facts->compiler ? NULL : text_format("-arch=compute_%d", plan->plain_arch));
    if (shown_arch != plan->plain_arch)
        list_add(&words, text_format("-Xcompiler=-U__CUDA_ARCH__,-D__CUDA_ARCH__=%d0", shown_arch));
    return rehearsal_run(facts, plan, &words, false).out;
}

void preprocess_and_scan(Facts *facts, const Plan *plan) {
    Buffer text = preprocess(facts, plan, plan->plain_arch);
    TextList foreign = facts_foreign_folders(facts, &plan->command);
    Queries queries = rules_queries(&facts->config->rules);
    facts->evidence.exact = scan_preprocessed(buffer_text(&text), &foreign, &queries);
    facts->evidence.preprocessed = text.size ? ANSWERED_YES : ANSWERED_NO;
    buffer_free(&text);
}

void preprocess_and_compare(Facts *facts, const Plan *plan, int asked, int used) {
    Buffer before = preprocess(facts, plan, asked), after = preprocess(facts, plan, used);
    TextList foreign = facts_foreign_folders(facts, &plan->command);
    Difference difference = difference_find(buffer_text(&before), buffer_text(&after), &foreign);
    // With no word from the preprocessor, the scan's suspicion stands.
    if ((!before.size || !after.size) && facts->scan.arch_tests.count)
        difference = (Difference){.file = facts->scan.files.items[0]};
    *APPEND(&facts->evidence.comparisons) = (Comparison){asked, used, difference};
    buffer_free(&before);
    buffer_free(&after);
}

// The scan has read the project's files, and most never mention what would call for the preprocessor.
static bool mentions_any(const Scan *scan, TextList patterns) {
    bool found = scan->incomplete;
    for (size_t i = 0; !found && i < scan->files.count; i++) {
        Buffer text = {0};
        os_read_file(scan->files.items[i], SCAN_FILE_BYTES, &text);
        found = text_matches_any(buffer_text(&text), &patterns);
        buffer_free(&text);
    }
    return found;
}

// The plan's command without the headers that it adds, for one source.
static Plan as_written(const Plan *plan, const Command *given, const char *source) {
    Plan plain = *plan;
    plain.command = command_copy(&plan->command);
    for (size_t i = 0; i < plain.command.count; i++) {
        Argument *argument = &plain.command.items[i];
        if (argument->name ? i >= given->count && argument_is(argument, "-include")
                           : !text_equal(argument->value, source))
            argument_drop(argument);
    }
    return plain;
}

void preprocess_for_leading_macros(Facts *facts, const Command *given, const Plan *plan) {
    TextList sources = command_sources(given), cuda = command_inputs(given, INPUT_CUDA);
    TextList all = LIST("_*_SOURCE", "_*_SOURCE_EXTENDED", "_FILE_OFFSET_BITS", "_TIME_BITS", "_GLIBCXX_*", "_LIBCPP_*",
                        "__STDC_*", "_REENTRANT", "NDEBUG");
    // nvcc includes its own headers first, so in CUDA only assert still heeds the source.
    TextList late = LIST("NDEBUG"), words = LIST("-E", facts->compiler ? "-dD" : "-Xcompiler=-dD");
    facts->leading_macros_read = ANSWERED_YES;
    if (!mentions_any(&facts->scan, LIST("*_SOURCE*", "*_BITS*", "*_GLIBCXX_*", "*_LIBCPP_*", "*__STDC_*",
                                         "*_REENTRANT*", "*NDEBUG*")))
        return;
    for (size_t i = 0; i < sources.count; i++) {
        Plan plain = as_written(plan, given, sources.items[i]);
        Buffer text = rehearsal_run(facts, &plain, &words, false).out;
        TextList options = leading_macros(buffer_text(&text), list_has(&cuda, sources.items[i]) ? &late : &all);
        buffer_free(&text);
        if (i && !list_equal(&options, &facts->leading_macros))
            facts->leading_macros_read = ANSWERED_NO;
        facts->leading_macros = options;
    }
}

void preprocess_for_layouts(Facts *facts, const Command *given, const Plan *plan) {
    TextList sources = command_sources(given), words = LIST("-E");
    TextList tests = LIST("*{*__cplusplus >*", "*{*__cplusplus>*", "*{*__cplusplus <*", "*{*__cplusplus<*",
                          "*{*__cpp_*", "*{*_CXX0X_*", "*__cplusplus*#define*");
    facts->compared_dialect = plan->need.command;
    facts->split_layout = NULL;
    // With several sources in one call, each of them gets the dialect.
    if (sources.count != 1 || (command_phase(given) == PHASE_LINK && !command_inputs(given, INPUT_LINKED).count) ||
        !mentions_any(&facts->scan, tests))
        return;
    Plan before = *plan;
    before.command = command_copy(&plan->command);
    command_drop_all(&before.command, "-std");
    const Argument *dialect = command_last(given, "-std");
    if (dialect)
        command_add(&before.command, &dialect->words);
    Buffer first = rehearsal_run(facts, &before, &words, false).out,
           second = rehearsal_run(facts, plan, &words, false).out;
    TextList foreign = facts_foreign_folders(facts, &plan->command);
    facts->split_layout = layouts_differ(buffer_text(&first), buffer_text(&second), sources.items[0], &foreign);
    buffer_free(&first);
    buffer_free(&second);
}
