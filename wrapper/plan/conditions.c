// The conditions of a rule that need no look at the source.
#include "plan/passes.h"

#include "base/path.h"
#include "command/words.h"

bool rule_names_option(const Rule *rule, const Argument *argument) {
    for (size_t i = 0; i < rule->option.count; i++)
        if (argument_is(argument, rule->option.items[i]))
            return true;
    return false;
}

bool rule_names_value(const Rule *rule, const char *value, const TextList *missing_libraries) {
    return (!rule->value.count || text_matches_any(value ? value : "", &rule->value)) &&
           (!rule->missing_library || list_has(missing_libraries, value));
}

static bool has_named_value(const Rule *rule, const Argument *argument, const TextList *missing_libraries) {
    if (!argument->option || !(argument->option->traits & OPTION_LIST))
        return rule_names_value(rule, argument->value, missing_libraries);
    SpanList spans = words_list_spans(argument->value, argument->option->traits & OPTION_WORDS);
    for (size_t i = 0; i < spans.count; i++)
        if (rule_names_value(rule, text_copy(argument->value + spans.items[i].start, spans.items[i].length),
                             missing_libraries))
            return true;
    return false;
}

static bool has_word(const Command *command, const TextList *patterns) {
    TextList words = command_flatten(command, 0, true), host = command_tool_words(command, "-Xcompiler");
    list_extend(&words, &host);
    for (size_t i = 0; i < words.count; i++)
        if (text_matches_any(words.items[i], patterns))
            return true;
    return false;
}

static bool in_phase(const Command *command, const TextList *phases) {
    Phase phase = command_phase(command);
    InputKind own = command->tool == &tool_nvcc ? INPUT_CUDA : INPUT_HOST_SOURCE;
    return (list_has(phases, "preprocess") && phase == PHASE_PREPROCESS) ||
           (list_has(phases, "device-link") && phase == PHASE_DEVICE_LINK) ||
           (list_has(phases, "link") && phase == PHASE_LINK) ||
           (list_has(phases, "compile") && phase != PHASE_PREPROCESS && command_inputs(command, own).count);
}

bool rule_fits_options(const Rule *rule, const Command *command, const TextList *missing_libraries) {
    bool has_option = !rule->option.count;
    for (size_t i = 0; !has_option && i < command->count; i++)
        has_option =
            rule_names_option(rule, &command->items[i]) && has_named_value(rule, &command->items[i], missing_libraries);
    for (size_t i = 0; has_option && i < rule->without_option.count; i++)
        if (command_last(command, rule->without_option.items[i]))
            return false;
    return has_option && (!rule->phase.count || in_phase(command, &rule->phase)) &&
           (!rule->language || command_compiles(command, rule->language)) &&
           (!rule->without_value.count || !has_word(command, &rule->without_value));
}

bool rule_fits_headers(const Rule *rule, const Facts *facts) {
    return !(rule->header_has.count || rule->header_lacks.count) || list_has(&facts->headers_fit, rule->id);
}

static bool names_library(const Command *command, const char *stem) {
    TextList names = command_inputs(command, INPUT_LINKED), by_option = command_list(command, "-l");
    list_extend(&names, &by_option);
    for (size_t i = 0; i < names.count; i++)
        if (text_equal_any_case(path_without_extension(path_name(names.items[i])), stem))
            return true;
    return false;
}

static bool links_libraries(const Command *command) {
    TextList inputs = command_inputs(command, INPUT_LINKED);
    for (size_t i = 0; i < inputs.count; i++)
        if (!text_ends(inputs.items[i], OS_OBJECT_SUFFIX))
            return true;
    return command_last(command, "-l") != NULL;
}

static bool has_unknown_encoding(const Scan *scan) {
    for (size_t i = 0; i < scan->encoded.count; i++)
        if (scan->encoded.items[i].form == TEXT_UNKNOWN || scan->encoded.items[i].form == TEXT_INVALID)
            return true;
    return false;
}

bool plan_fact_holds(const Planner *planner, const char *fact) {
    const Command *command = planner->command;
    if (text_equal(fact, FACT_DOUBLE_BYTE))
        return planner->facts->code_page.double_byte;
    if (text_equal(fact, FACT_UNKNOWN_ENCODING))
        return has_unknown_encoding(&planner->facts->scan);
    if (text_equal(fact, FACT_LIBRARIES))
        return links_libraries(command);
    if (text_equal(fact, FACT_C_DRIVER))
        return !command->all_cxx;
    if (text_equal(fact, FACT_LINKS_KERNELS))
        return planner->facts->links_kernels;
    if (text_equal(fact, FACT_MISSING_COMPILER))
        return planner->facts->host.missing;
    return text_equal(fact, FACT_RUNTIME_ALONE) && !names_library(command, "cudadevrt") &&
           (names_library(command, "cudart") || names_library(command, "cudart_static"));
}
