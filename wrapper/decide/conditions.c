// The conditions of a rule that need no look at the source.
#include "decide/passes.h"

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
           (!(rule->facts & FACT_MISSING_LIBRARY) || list_has(missing_libraries, value));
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

static bool in_phase(const Command *command, unsigned facts) {
    Phase phase = command_phase(command);
    InputKind own = command->tool == &tool_nvcc ? INPUT_CUDA : INPUT_HOST_SOURCE;
    return ((facts & FACT_PREPROCESS) && phase == PHASE_PREPROCESS) ||
           ((facts & FACT_DEVICE_LINK) && phase == PHASE_DEVICE_LINK) || ((facts & FACT_LINK) && phase == PHASE_LINK) ||
           ((facts & FACT_COMPILE) && phase != PHASE_PREPROCESS && command_inputs(command, own).count);
}

bool rule_fits_options(const Rule *rule, const Command *command, const TextList *missing_libraries) {
    bool has_option = !rule->option.count;
    for (size_t i = 0; !has_option && i < command->count; i++)
        has_option =
            rule_names_option(rule, &command->items[i]) && has_named_value(rule, &command->items[i], missing_libraries);
    for (size_t i = 0; has_option && i < rule->without.count; i++)
        if (command_last(command, rule->without.items[i]))
            return false;
    return has_option && (!(rule->facts & FACT_PHASES) || in_phase(command, rule->facts)) &&
           (!(rule->facts & FACT_C) || command_compiles(command, "c")) &&
           (!(rule->facts & FACT_CXX) || command_compiles(command, "c++")) &&
           (!rule->without.count || !has_word(command, &rule->without));
}

bool rule_fits_headers(const Rule *rule, const Facts *facts) {
    return !(rule->header_has.count || rule->header_lacks.count) || rule_list_has(&facts->headers_fit, rule);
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

static bool links_runtime_alone(const Command *command) {
    return !names_library(command, "cudadevrt") &&
           (names_library(command, "cudart") || names_library(command, "cudart_static"));
}

bool rule_fits_facts(const Planner *planner, const Rule *rule) {
    const Command *command = planner->command;
    const Facts *facts = planner->facts;
    unsigned named = rule->facts;
    return (!(named & FACT_LOCKSTEP) || planner->in_lockstep) &&
           (!(named & FACT_REWRITTEN) || planner_is_rewriting(planner)) &&
           (!(named & FACT_LINKS_LIBRARIES) || links_libraries(command)) &&
           (!(named & FACT_LINKS_KERNELS) || facts->links_kernels) && (!(named & FACT_C_DRIVER) || !command->all_cxx) &&
           (!(named & FACT_MISSING_COMPILER) || facts->host.missing) &&
           (!(named & FACT_UNKNOWN_ENCODING) || has_unknown_encoding(&facts->scan)) &&
           (!(named & FACT_DOUBLE_BYTE) || facts->code_page.double_byte) &&
           (!(named & FACT_RUNTIME_ALONE) || links_runtime_alone(command));
}
