#include "config/rules.h"

#include "base/memory.h"
#include "os/os.h"

#include <string.h>

bool rule_list_has(const RuleList *list, const Rule *rule) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == rule)
            return true;
    return false;
}

void rule_list_add_new(RuleList *list, const Rule *rule) {
    if (!rule_list_has(list, rule))
        *APPEND(list) = rule; // NOLINT(bugprone-sizeof-expression): the items are pointers
}

#define MAKE_GROWABLE(list)                                                                                            \
    ((list).items = (list).count ? memory_growable_copy((list).items, (list).count, sizeof *(list).items) : NULL)

void rules_make_growable(RuleSet *rules) {
    if (rules->growable)
        return;
    MAKE_GROWABLE(*rules);
    MAKE_GROWABLE(rules->releases);
    MAKE_GROWABLE(rules->tegra);
    MAKE_GROWABLE(rules->renames);
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].alternative <= 1)
            textset_put(&rules->ids, rules->items[i].id, strlen(rules->items[i].id), (int)i + 1);
    rules->growable = true;
}

void rule_retire(Rule *rule) {
    *rule = (Rule){.id = rule->id, .state = rule->state, .alternative = 2, .first_version = 1};
}

void rules_store(RuleSet *rules, const Rule *rule) {
    int earlier = rule->alternative > 1 ? 0 : textset_get(&rules->ids, rule->id, strlen(rule->id));
    Rule *place = earlier ? &rules->items[earlier - 1] : APPEND(rules);
    bool had_headers = place->headers.count || place->replaces_headers;
    for (size_t i = (size_t)earlier; place->alternative && i < rules->count; i++)
        if (text_equal(rules->items[i].id, rule->id))
            rule_retire(&rules->items[i]);
    *place = *rule;
    place->state = memory_zeroed(1, sizeof(Activation));
    place->replaces_headers = had_headers;
    if (!earlier && rule->alternative <= 1)
        textset_put(&rules->ids, rule->id, strlen(rule->id), (int)rules->count);
}

RuleSet rules_copy(const RuleSet *built_in) {
    RuleSet rules = *built_in;
    rules_make_growable(&rules);
    Activation *states = memory_zeroed(rules.count, sizeof *states);
    for (size_t i = 0; i < rules.count; i++)
        rules.items[i].state = &states[i];
    return rules;
}

const Rule *rules_find(const RuleSet *rules, const char *id) {
    if (rules->growable) {
        int found = textset_get(&rules->ids, id, strlen(id));
        return found ? &rules->items[found - 1] : NULL;
    }
    // A call looks up too few to pay for a table.
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].id[0] == id[0] && text_equal(rules->items[i].id, id))
            return &rules->items[i];
    return NULL;
}

const Rule *rules_active(const RuleSet *rules, const char *id) {
    const Rule *rule = rules_find(rules, id);
    return rule && rule->state->active ? rule : NULL;
}

// The compatibility headers are written for gcc, so Windows goes without them.
static bool needs_shadow_headers(const Rule *rule) {
    TextList signs = LIST("nvcc_shim/", "-DNVCC_SHIM_");
    return rule->headers.count || rule->search_paths.count || text_line_holding(list_join(&rule->add, " "), &signs) ||
           text_starts(list_join(&rule->add_first, " "), "-I");
}

void rules_activate(RuleSet *rules, int version, const TextList *disabled, const TextList *packs) {
    bool none = list_has(disabled, "all");
    for (size_t i = 0; i < rules->count; i++) {
        Rule *rule = &rules->items[i];
        bool holds = !none && version >= rule->first_version && version <= rule->last_version &&
                     !list_has(disabled, rule->id) && !(rule->facts & (OS_WINDOWS ? FACT_LINUX : FACT_WINDOWS)) &&
                     !(OS_WINDOWS && needs_shadow_headers(rule));
        rule->state->active = holds && (!rule->pack || list_has(packs, rule->pack));
        // Other headers would mean another shadow, in the middle of a build.
        rule->state->dormant = holds && !rule->state->active && !rule->headers.count;
    }
}

TextList rules_options_with_values(const RuleSet *rules, const Tool *tool) {
    TextList names = {0};
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].takes_value && rule_serves(&rules->items[i], tool))
            list_extend(&names, &rules->items[i].option);
    return names;
}

Queries rules_queries(const RuleSet *rules) {
    Queries queries = {memory_zeroed(rules->count, sizeof(Query)), rules->count};
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        // A rule that supplies a header has no part in the project's own copy of it.
        if (rule->state->active || rule->state->dormant)
            queries.items[i] = (Query){&rule->source, rule->headers.count && (!rule->error.count || rule->dropped)};
    }
    return queries;
}

const char *rule_advice(const Rule *rule) {
    return rule->install ? text_format("%s:\n    %s", rule->hint, rule->install) : rule->hint;
}

int rule_release(const Rule *rule) {
    return rule->dropped ? rule->dropped : rule->since ? rule->since : rule->first_version;
}

bool rule_needs_age(const Rule *rule) {
    return (rule->facts & FACT_OLD_CODE) || rule->kind == KIND_MEANING;
}

bool rule_adds_standard_header(const Rule *rule) {
    return rule->about == ABOUT_HOST && rule->add.count && text_starts(rule->add.items[0], "--pre-include=");
}

bool rule_is_listed(const Rule *rule) {
    return !rule->is_sign && rule->alternative <= 1;
}

TextList rule_search_for(const Rule *rule, const char *kind) {
    TextList words = text_split(rule->search, " ");
    return words.count && text_equal(words.items[0], kind) ? (TextList){words.items + 1, words.count - 1}
                                                           : (TextList){0};
}

const char *rule_kind_name(Kind kind) {
    static const char *const names[] = {"restore", "tolerate", "safeguard", "meaning"};
    return names[kind];
}

const char *rule_system(const Rule *rule) {
    return rule->facts & FACT_LINUX ? "linux" : rule->facts & FACT_WINDOWS ? "windows" : NULL;
}

bool rule_changes_command(const Rule *rule) {
    return rule->drop || rule->also_drop.count || rule->replace.count || rule->rename || rule->add.count ||
           rule->add_first.count || rule->warn || rule->refuse;
}

bool rule_reads_source(const Rule *rule) {
    return rule->source.uses.count || rule->source.device_uses.count || rule->source.includes.count;
}

bool rule_serves(const Rule *rule, const Tool *tool) {
    return rule->tools.count ? list_has(&rule->tools, tool->name) : tool == &tool_nvcc;
}
