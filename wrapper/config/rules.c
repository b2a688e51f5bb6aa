#include "config/rule_keys.h"

#include "base/memory.h"
#include "config/version.h"
#include "os/os.h"

#include <string.h>

static const Field naming_keys[] = {
    RULE_KEY("id", FIELD_TEXT, id), RULE_KEY("reason", FIELD_TEXT, reason), RULE_KEY("port", FIELD_TEXT, port), {0}};

const Field *const rule_keys[] = {naming_keys, rule_condition_keys, rule_certainty_keys, rule_effect_keys, NULL};

static void store(RuleSet *rules, const Rule *rule) {
    int earlier = textset_get(&rules->ids, rule->id, strlen(rule->id));
    if (earlier) {
        Rule *replaced = &rules->items[earlier - 1];
        bool had_headers = replaced->headers.count || replaced->replaces_headers;
        *replaced = *rule;
        replaced->replaces_headers = had_headers;
        return;
    }
    *APPEND(rules) = *rule;
    textset_put(&rules->ids, rule->id, strlen(rule->id), (int)rules->count);
}

static void read_rules(RuleSet *rules, Document *document, const Node *key) {
    for (const Node *item = node_items(document, key); item && !document->error; item = item->next) {
        RuleRecord record = {.rule = {.file = document->file, .state = memory_zeroed(1, sizeof(Activation))}};
        Rule *rule = &record.rule;
        node_read_fields(document, item, rule_keys, &record);
        if (!rule->id || !*rule->id || !rule->reason || !rule->toolkits) {
            document_fault(document, item, "a rule needs 'id', 'reason' and 'toolkits'; add what is missing");
            return;
        }
        if (rule->id[strspn(rule->id, "abcdefghijklmnopqrstuvwxyz0123456789-")] || text_equal(rule->id, "all"))
            document_fault(document, item, "'%s' cannot be an id; use lower-case letters, digits and hyphens",
                           rule->id);
        rule_read_conditions(document, item, rule);
        rule_read_certainty(document, item, rule);
        rule_read_effects(document, item, &record);
        store(rules, rule);
    }
}

static void read_architectures(ArchList *list, Document *document, const Node *key) {
    TextList names = node_texts(document, key);
    for (size_t i = 0; i < names.count; i++) {
        Arch arch = {arch_parse_gpu(names.items[i]), 0};
        if (!arch.number)
            document_fault(document, key, "'%s' is not an architecture; write a number such as 86", names.items[i]);
        *APPEND(list) = arch;
    }
}

static void read_releases(RuleSet *rules, Document *document, const Node *key) {
    typedef struct {
        const char *version, *architectures, *default_arch;
    } Record;
    static const Field fields[] = {FIELD(Record, "version", FIELD_TEXT, version),
                                   FIELD(Record, "architectures", FIELD_TEXT, architectures),
                                   FIELD(Record, "default", FIELD_TEXT, default_arch),
                                   {0}};
    for (const Node *item = node_items(document, key); item; item = item->next) {
        Record record = {"", "", ""};
        node_read_fields(document, item, (const Field *const[]){fields, NULL}, &record);
        Release release = {version_parse(record.version, NULL), record.architectures,
                           arch_parse_gpu(record.default_arch)};
        if (!release.version || !release.default_arch || !text_number(release.architectures, NULL))
            document_fault(document, item, "a release needs 'version', 'architectures' and 'default'; add them");
        *APPEND(&rules->releases) = release;
    }
}

#define MAKE_GROWABLE(list)                                                                                            \
    ((list).items = (list).count ? memory_growable_copy((list).items, (list).count, sizeof *(list).items) : NULL)

static void make_growable(RuleSet *rules) {
    if (rules->growable)
        return;
    MAKE_GROWABLE(*rules);
    MAKE_GROWABLE(rules->releases);
    MAKE_GROWABLE(rules->tegra);
    MAKE_GROWABLE(rules->renames);
    for (size_t i = 0; i < rules->count; i++)
        textset_put(&rules->ids, rules->items[i].id, strlen(rules->items[i].id), (int)i + 1);
    rules->growable = true;
}

bool rules_read_key(RuleSet *rules, Document *document, const Node *key) {
    enum { FORMAT = 1 };
    make_growable(rules);
    if (node_names(key, "format")) {
        if (text_number(node_text(document, key), NULL) != FORMAT)
            document_fault(document, key, "this nvcc-shim reads format %d only; upgrade it", FORMAT);
    } else if (node_names(key, "rules")) {
        read_rules(rules, document, key);
    } else if (node_names(key, "releases")) {
        read_releases(rules, document, key);
    } else if (node_names(key, "tegra")) {
        read_architectures(&rules->tegra, document, key);
    } else if (node_names(key, "renames")) {
        read_architectures(&rules->renames, document, key);
        if (rules->renames.count % 2)
            document_fault(document, key, "'renames' takes pairs; write each as [old, new]");
    } else {
        return false;
    }
    return true;
}

RuleSet rules_copy(const RuleSet *built_in) {
    RuleSet rules = *built_in;
    make_growable(&rules);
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
    return rule->headers.count || rule->search_paths.count || rule->include_first.count ||
           text_line_holding(list_join(&rule->add, " "), &signs);
}

void rules_activate(RuleSet *rules, int version, const TextList *disabled, const TextList *packs) {
    bool none = list_has(disabled, "all");
    for (size_t i = 0; i < rules->count; i++) {
        Rule *rule = &rules->items[i];
        bool holds = !none && version >= rule->first_version && version <= rule->last_version &&
                     !list_has(disabled, rule->id) && (!rule->os || text_equal_any_case(rule->os, OS_NAME)) &&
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
            queries.items[i] = (Query){&rule->source, rule->headers.count && (!rule->error.count || rule->old_code)};
    }
    return queries;
}

const char *rule_advice(const Rule *rule) {
    return rule->install ? text_format("%s:\n    %s", rule->hint, rule->install) : rule->hint;
}

bool rule_reads_source(const Rule *rule) {
    return rule->source.uses.count || rule->source.device_uses.count || rule->source.includes.count;
}

bool rule_serves(const Rule *rule, const Tool *tool) {
    return rule->tools.count ? list_has(&rule->tools, tool->name) : tool == &tool_nvcc;
}
