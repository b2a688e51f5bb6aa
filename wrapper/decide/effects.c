// What the rules that are wholly written in YAML do.
#include "decide/passes.h"

#include "base/path.h"
#include "command/words.h"

#include <string.h>

// What the rule's search has found; NULL until it has been made.
static const TextList *found_by(const Planner *planner, const Rule *rule) {
    const Facts *facts = planner->facts;
    for (size_t i = 0; i < facts->searches.count; i++)
        if (facts->searches.items[i].rule == rule)
            return &facts->searches.items[i].found;
    return NULL;
}

// Each text that holds $FOUND is repeated for all that the rule's search has found.
static TextList with_found(const Planner *planner, const Rule *rule, const TextList *texts) {
    const TextList *found = found_by(planner, rule);
    TextList all = {0};
    for (size_t i = 0; i < texts->count; i++)
        for (size_t j = 0; j < (found && strstr(texts->items[i], "$FOUND") ? found->count : 1); j++)
            list_add(&all, found ? text_replace(texts->items[i], "$FOUND", found->items[j]) : texts->items[i]);
    return all;
}

static const char *replacement_of(const Planner *planner, const Rule *rule) {
    TextList items = with_found(planner, rule, &rule->replace);
    return list_join(&items, ",");
}

// The list with the rule's items dropped or replaced, and the bytes of the rest kept. NULL if no item is left.
static const char *edited_list(const Planner *planner, const Rule *rule, const Argument *argument) {
    const char *value = argument->value, *replacement = replacement_of(planner, rule);
    SpanList spans = words_list_spans(value, argument->option->traits & OPTION_WORDS);
    if (!spans.count)
        return value;
    Buffer edited = {0};
    size_t copied = 0, kept = 0;
    for (size_t i = 0; i < spans.count; i++) {
        Span span = spans.items[i];
        bool named =
            rule_names_value(rule, text_copy(value + span.start, span.length), &planner->facts->missing_libraries);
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

// An option of gcc's holds one value, so several become several options.
static void replace_by_several(Planner *planner, const Rule *rule, size_t index) {
    const char *name = planner->command->items[index].name;
    planner_remove(planner, (Fix){.rule = rule}, index);
    for (size_t i = 0; i < rule->replace.count; i++)
        planner_insert(planner, (Fix){.rule = rule}, LIST(text_format("%s%s", name, rule->replace.items[i])));
}

static void edit_argument(Planner *planner, const Rule *rule, size_t index) {
    Argument argument = planner->command->items[index];
    unsigned traits = argument.option ? argument.option->traits : 0;
    bool by_item = (traits & OPTION_LIST) && (rule->value.count || (rule->facts & FACT_MISSING_LIBRARY));
    if (!by_item && !rule_names_value(rule, argument.value, &planner->facts->missing_libraries))
        return;
    if ((traits & OPTION_REPEATED) && rule->replace.count > 1) {
        replace_by_several(planner, rule, index);
        return;
    }
    const char *value = argument.value;
    if (by_item && (rule->drop || rule->replace.count))
        value = edited_list(planner, rule, &argument);
    else if (rule->replace.count)
        value = replacement_of(planner, rule);
    if (rule->drop && (!by_item || !value)) {
        planner_remove(planner, (Fix){.rule = rule}, index);
        return;
    }
    if (!text_equal(value, argument.value))
        argument_set_value(&argument, value);
    if (rule->rename)
        argument_rename(&argument, planner->command->tool, rule->rename);
    if (!list_equal(&argument.words, &planner->command->items[index].words))
        planner_replace(planner, (Fix){.rule = rule}, index, argument);
}

// With the shadow's folders, or without one the toolkit's, for $ROOT and $INCLUDE. A run path names the
// real libraries, so that the program starts for other users too.
static const char *expanded(const Planner *planner, const char *text) {
    const char *root = planner->facts->shadow ? planner->facts->shadow : planner->toolkit->root;
    if (strstr(text, "rpath") && planner->facts->libraries)
        text = text_replace(text, "$ROOT/lib64", planner->facts->libraries);
    return text_replace(text_replace(text, "$INCLUDE", path_join(root, "include")), "$ROOT", root);
}

// A build that makes a warning an error by its name knew that warning.
static bool insists_on(const Command *command, const char *warning) {
    TextList words = command_flatten(command, 0, false), host = command_tool_words(command, "-Xcompiler");
    list_extend(&words, &host);
    return list_has(&words, text_format("-Werror=%s", warning)) ||
           (list_has(&words, "-Werror") && list_has(&words, text_format("-W%s", warning)));
}

// NULL for a folder of headers in a command that compiles nothing.
static const char *as_argument(const Planner *planner, const char *text) {
    const char *word = expanded(planner, text), *option = text_starts(text, "-I") ? "-I" : "-isystem=";
    // Outside `run`, a host compiler does not search the shadow.
    if (planner->facts->compiler)
        word = text_replace(word, "--pre-include=nvcc_shim/", expanded(planner, "--pre-include=$INCLUDE/nvcc_shim/"));
    if (!text_starts(text, option) || !text[strlen(option)])
        return word;
    // For nvcc, a comma in the folder's name would end it.
    if (planner->command->tool == &tool_nvcc)
        word = text_format("%s%s", option, words_escape_item(word + strlen(option)));
    return command_sources(planner->command).count ? word : NULL;
}

static void add_arguments(Planner *planner, Fix cause, const TextList *texts) {
    TextList add = with_found(planner, cause.rule, texts), words = {0};
    Findings caught = evidence_of(&planner->facts->evidence, cause.rule);
    for (size_t i = 0; i < add.count; i++) {
        const char *word = as_argument(planner, add.items[i]);
        if (word && !strstr(add.items[i], "{}"))
            list_add(&words, word);
        for (size_t j = 0; word && strstr(add.items[i], "{}") && j < caught.count; j++) {
            const char *name = caught.items[j].name;
            if (name && (!strstr(word, "-Wno-error=") || !insists_on(planner->command, name)))
                list_add(&words, text_replace(word, "{}", name));
        }
    }
    planner_insert(planner, cause, words);
}

// `run` and `env` have set these for a pack that was asked for. An argument does better, where a rule has both.
static void add_search_paths(Planner *planner, const Rule *rule) {
    for (size_t i = 0; rule->state->dormant && !rule->add_first.count && i < rule->search_paths.count; i++) {
        const SearchPath *path = &rule->search_paths.items[i];
        for (size_t j = path->folders.count; j-- > 0;)
            planner_fix(planner, (Fix){.kind = FIX_SEARCH_PATH,
                                       .rule = rule,
                                       .from = path->variable,
                                       .to = expanded(planner, path->folders.items[j])});
    }
}

static void apply(Planner *planner, const Rule *rule) {
    const char *place = planner_place(planner, rule);
    bool from_source = rule_reads_source(rule);
    if (rule_adds_standard_header(rule) && planner->facts->leading_macros_read == ANSWERED_NO)
        return;
    const TextList *found = rule->search ? found_by(planner, rule) : NULL;
    if (rule->search && !found)
        planner_need(planner, (Need){.kind = NEED_SEARCH, .rule = rule});
    if (rule->search && (!found || !found->count))
        return;
    // Makefiles list dependencies first; the compile that follows is the place to refuse a source.
    if (rule->refuse && !(from_source && planner->phase == PHASE_PREPROCESS))
        planner_refuse(planner, rule->id, text_format("%s: %s", place, rule->refuse));
    if (rule->warn)
        planner_warn(planner, rule->id, text_format("%s: %s", place, rule->warn));
    for (size_t i = 0, count = planner->command->count; i < count; i++)
        if (rule_names_option(rule, &planner->command->items[i]))
            edit_argument(planner, rule, i);
    for (size_t i = 0; i < rule->also_drop.count; i++)
        planner_remove_all(planner, (Fix){.rule = rule}, rule->also_drop.items[i]);
    add_arguments(planner, (Fix){.rule = rule, .place = from_source ? place : NULL}, &rule->add);
    add_arguments(planner, (Fix){.rule = rule, .with.leads = true}, &rule->add_first);
    if (command_sources(planner->command).count)
        add_search_paths(planner, rule);
}

// Hiding only proves the code's age. C would call a hidden function undeclared, with no error.
static bool can_hide(const Planner *planner) {
    bool is_known_to_be_old = planner->doomed || (planner->plan.age.stated && planner_shows_age(planner));
    return !is_known_to_be_old && command_inputs(planner->command, INPUT_CUDA).count &&
           !command_compiles(planner->command, "c");
}

// With the names hidden, the compiler tells a need of them from the project's own names, and from dead code.
static RuleState judge_hidden(Planner *planner, const Rule *rule, RuleState state) {
    bool hides = can_hide(planner);
    if (hides && planner->phase == PHASE_PREPROCESS)
        return RULE_IDLE;
    if (hides && !evidence_loses(&planner->facts->evidence, BET_HIDING))
        return state;
    return state == RULE_WATCHING && (hides || rule_suspicion(planner, rule) == SURELY) ? RULE_APPLIES : state;
}

// Header edits are in force whatever the plan says. What is at stake is the notice, and the sign of old code.
static void note_headers(Planner *planner, const Rule *rule) {
    RuleState state = rule_judge(planner, rule);
    if (rule_is_hidden(rule))
        state = judge_hidden(planner, rule, state);
    else if (state == RULE_IN_DOUBT && (!rule->dropped || planner->doomed))
        state = RULE_WATCHING;
    if (!rule_pursue(planner, rule, state))
        return;
    planner_fix(planner, (Fix){.kind = FIX_HEADERS, .rule = rule, .place = planner_place(planner, rule)});
    // The project's own declaration of the name may clash with the shadow's.
    planner_watch(planner, rule);
}

static void hide_old_names(Planner *planner) {
    bool has_names = false;
    for (size_t i = 0; i < planner->plan.count; i++)
        if (rule_is_hidden(planner->plan.items[i].rule))
            return;
    for (size_t i = 0; !has_names && i < planner->rules->count; i++)
        has_names = planner->rules->items[i].state->active && rule_is_hidden(&planner->rules->items[i]);
    if (has_names && can_hide(planner) && planner->phase > PHASE_PREPROCESS &&
        !evidence_loses(&planner->facts->evidence, BET_HIDING))
        planner->plan.bets |= BET_HIDING;
}

void plan_rules(Planner *planner, bool after_repairs) {
    for (size_t i = 0; i < planner->rules->count; i++) {
        const Rule *rule = &planner->rules->items[i];
        if (((rule->facts & (FACT_REWRITTEN | FACT_LOCKSTEP)) || rule_needs_age(rule)) != after_repairs)
            continue;
        if (rule_only_edits_headers(rule)) {
            if (planner->facts->shadow)
                note_headers(planner, rule);
        } else if (rule_changes_command(rule) || rule->hint || rule_comes_with_pack(rule)) {
            if (rule_pursue(planner, rule, rule_judge(planner, rule)))
                apply(planner, rule);
        }
    }
    if (!after_repairs && planner->facts->shadow)
        hide_old_names(planner);
}
