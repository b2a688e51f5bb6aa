// What the rules that are wholly written in YAML do.
#include "plan/passes.h"

#include "command/words.h"

#include <string.h>

// The list with the rule's items dropped or replaced, and the bytes of the rest kept. NULL if no item is left.
static const char *edited_list(const Planner *planner, const Rule *rule, const Argument *argument) {
    const char *value = argument->value, *replacement = list_join(&rule->replace, ",");
    SpanList spans = words_list_spans(value, argument->option->traits & OPTION_WORDS);
    if (!spans.count)
        return value;
    Buffer edited = {0};
    size_t copied = 0, kept = 0;
    for (size_t i = 0; i < spans.count; i++) {
        Span span = spans.items[i];
        bool named = rule_names_value(planner, rule, text_copy(value + span.start, span.length));
        kept += !named || !rule->drop;
        if (!named)
            continue;
        buffer_add(&edited, value + copied, span.start - copied);
        buffer_add_text(&edited, replacement);
        copied = span.start + span.length;
        if (rule->drop && value[copied] && strchr(", ", value[copied]))
            copied++;
        else if (rule->drop && edited.size && strchr(", ", edited.data[edited.size - 1]))
            edited.data[--edited.size] = '\0';
    }
    buffer_add_text(&edited, value + copied);
    return kept ? edited.data : NULL;
}

static void edit_argument(const Planner *planner, const Rule *rule, Argument *argument) {
    bool by_item =
        argument->option && (argument->option->traits & OPTION_LIST) && (rule->value.count || rule->missing_library);
    if (!by_item && !rule_names_value(planner, rule, argument->value))
        return;
    const char *value = argument->value;
    if (by_item && (rule->drop || rule->replace.count))
        value = edited_list(planner, rule, argument);
    else if (rule->replace.count)
        value = list_join(&rule->replace, ",");
    if (rule->drop && (!by_item || !value)) {
        argument_drop(argument);
        return;
    }
    if (!text_equal(value, argument->value))
        argument_set_value(argument, value);
    if (rule->rename)
        argument_rename(argument, rule->rename);
}

static void edit_options(Planner *planner, const Rule *rule) {
    Command *command = &planner->plan.command;
    for (size_t i = 0; i < command->count; i++) {
        Argument *argument = &command->items[i];
        if (!rule_names_option(rule, argument))
            continue;
        TextList before = argument->words;
        edit_argument(planner, rule, argument);
        if (list_equal(&before, &argument->words))
            continue;
        const char *was = list_join(&before, " ");
        planner_edit(planner, rule->id,
                     argument->words.count ? text_format("%s -> %s", was, list_join(&argument->words, " "))
                                           : text_format("dropped %s", was));
    }
}

static bool changes_command(const Rule *rule) {
    return rule->drop || rule->replace.count || rule->rename || rule->add.count || rule->warn || rule->refuse ||
           rule->also_drop.count;
}

static bool only_edits_headers(const Rule *rule) {
    return rule->headers.count && !changes_command(rule) && rule_reads_source(rule);
}

static void apply(Planner *planner, const Rule *rule) {
    const char *place = planner_place(planner, rule);
    bool from_source = rule_reads_source(rule);
    // Makefiles list dependencies first; the compile that follows is the place to refuse a source.
    if (rule->refuse && !(from_source && planner->phase == PHASE_PREPROCESS))
        planner_refuse(planner, rule->id, text_format("%s: %s", place, rule->refuse));
    if (rule->warn)
        planner_warn(planner, rule->id, text_format("%s: %s", place, rule->warn));
    edit_options(planner, rule);
    for (size_t i = 0; i < rule->also_drop.count; i++) {
        const char *name = rule->also_drop.items[i];
        if (command_last(&planner->plan.command, name) &&
            planner_edit(planner, rule->id, text_format("dropped %s", name)))
            command_drop_all(&planner->plan.command, name);
    }
    if (rule->add.count && command_add(&planner->plan.command, &rule->add))
        planner_edit(planner, rule->id,
                     text_format("added %s%s%s", list_join(&rule->add, " "), from_source ? " for " : "",
                                 from_source ? place : ""));
    if (only_edits_headers(rule) && planner->facts->shadow)
        planner_edit(planner, rule->id, text_format("the shadow's headers serve %s", place));
}

void plan_rules(Planner *planner, bool after_repairs) {
    for (size_t i = 0; i < planner->rules->count; i++) {
        const Rule *rule = &planner->rules->items[i];
        if (rule->repaired != after_repairs || !(changes_command(rule) || only_edits_headers(rule) || rule->hint))
            continue;
        RuleState state = rule_judge(planner, rule);
        planner->plan.watching |= state == RULE_WATCHING;
        if (state == RULE_APPLIES)
            apply(planner, rule);
        else if (state == RULE_IN_DOUBT && changes_command(rule))
            planner_need(planner, NEED_PREPROCESSOR);
    }
}

void plan_doubtful_headers(Planner *planner) {
    for (size_t i = 0; i < planner->rules->count; i++) {
        const Rule *rule = &planner->rules->items[i];
        if (only_edits_headers(rule) && !rule->incidental && rule_judge(planner, rule) == RULE_IN_DOUBT)
            planner_need(planner, NEED_PREPROCESSOR);
    }
}
