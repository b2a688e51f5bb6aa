#include "config/migration.h"

#include "base/memory.h"
#include "config/rule_format.h"

// It starts with the record of today's rule, into which the keys that have kept their meaning go directly.
typedef struct {
    RuleRecord record;
    const char *os, *language;
    TextList phase, without_value, include_first, include_within;
    bool host, missing_library, repaired, lockstep, incidental, old_code, first;
} OldRule;

#define OLD_KEY(name, type, member) FIELD(OldRule, name, type, member)

static const Field keys[] = {
    RULE_KEY("id", FIELD_TEXT, id),
    RULE_KEY("reason", FIELD_TEXT, reason),
    RULE_KEY("toolkits", FIELD_TEXT, toolkits),
    RULE_KEY("tools", FIELD_TEXTS, tools),
    OLD_KEY("os", FIELD_TEXT, os),
    RULE_KEY("pack", FIELD_TEXT, pack),
    OLD_KEY("host", FIELD_FLAG, host),
    RULE_KEY("option", FIELD_TEXTS, option),
    RULE_KEY("value", FIELD_TEXTS, value),
    RULE_KEY("takes-value", FIELD_FLAG, takes_value),
    OLD_KEY("missing-library", FIELD_FLAG, missing_library),
    RULE_KEY("without-option", FIELD_TEXTS, without),
    OLD_KEY("without-value", FIELD_TEXTS, without_value),
    OLD_KEY("phase", FIELD_TEXTS, phase),
    OLD_KEY("language", FIELD_TEXT, language),
    RULE_KEY("header-has", FIELD_TEXTS, header_has),
    RULE_KEY("header-lacks", FIELD_TEXTS, header_lacks),
    RECORD_KEY("fact", FIELD_TEXTS, facts),
    OLD_KEY("repaired", FIELD_FLAG, repaired),
    OLD_KEY("lockstep", FIELD_FLAG, lockstep),
    RULE_KEY("uses", FIELD_TEXTS, source.uses),
    RULE_KEY("device-uses", FIELD_TEXTS, source.device_uses),
    RULE_KEY("includes", FIELD_TEXTS, source.includes),
    RULE_KEY("also-uses", FIELD_TEXTS, source.also_uses),
    RULE_KEY("unless", FIELD_TEXTS, source.unless),
    RULE_KEY("error", FIELD_TEXTS, error),
    RULE_KEY("warning", FIELD_TEXTS, warning),
    RULE_KEY("eager", FIELD_FLAG, foretold_by_use),
    RULE_KEY("tentative", FIELD_FLAG, only_if_it_builds),
    OLD_KEY("incidental", FIELD_FLAG, incidental),
    OLD_KEY("old-code", FIELD_FLAG, old_code),
    RULE_KEY("drop", FIELD_FLAG, drop),
    RULE_KEY("also-drop", FIELD_TEXTS, also_drop),
    RULE_KEY("replace", FIELD_TEXTS, replace),
    RULE_KEY("rename", FIELD_TEXT, rename),
    RULE_KEY("add", FIELD_TEXTS, add),
    OLD_KEY("first", FIELD_FLAG, first),
    OLD_KEY("include-first", FIELD_TEXTS, include_first),
    OLD_KEY("include-within", FIELD_TEXTS, include_within),
    RULE_KEY("library-headers", FIELD_TEXTS, library_headers),
    RULE_KEY("warn", FIELD_TEXT, warn),
    RULE_KEY("refuse", FIELD_TEXT, refuse),
    RULE_KEY("hint", FIELD_TEXT, hint),
    RECORD_KEY("search-path", FIELD_NODE, search_path),
    RECORD_KEY("headers", FIELD_NODE, headers),
    {0},
};

static void migrate_conditions(OldRule *old) {
    RuleRecord *record = &old->record;
    Rule *rule = &record->rule;
    const char *facts[] = {old->os, old->language, old->missing_library ? "missing-library" : NULL,
                           old->repaired ? "rewritten" : NULL, old->lockstep ? "lockstep" : NULL};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        if (facts[i])
            list_add(&record->facts, facts[i]);
    list_extend(&record->facts, &old->phase);
    list_extend(&rule->without, &old->without_value);
    rule->about = old->host ? ABOUT_HOST : old->incidental ? ABOUT_SURROUNDINGS : ABOUT_CUDA;
    // The flag said that the code is from before independent thread scheduling.
    record->dropped = old->old_code ? "9.0" : NULL;
}

static void migrate_effects(OldRule *old) {
    Rule *rule = &old->record.rule;
    if (list_has(&rule->tools, "cmake")) {
        for (size_t i = 0; i < rule->value.count && i < rule->replace.count; i++) {
            list_add(&rule->rewrite, rule->value.items[i]);
            list_add(&rule->rewrite, rule->replace.items[i]);
        }
    } else if (old->first) {
        rule->add_first = rule->add;
        rule->add = (TextList){0};
    }
    for (size_t i = 0; i < old->include_first.count; i++)
        list_add(&rule->add_first, text_format("-I%s", old->include_first.items[i]));
}

// A search that finds nothing keeps its rule idle, and the rest of the old rule did not depend on it.
static Rule within_folders(const OldRule *old) {
    const Rule *whole = &old->record.rule;
    Rule rule = *whole;
    rule.alternative = 2;
    rule.search = text_format(SEARCH_SUBFOLDER " %s", list_join(&old->include_within, " "));
    rule.add = LIST("-isystem=$FOUND");
    rule.add_first = rule.replace = rule.also_drop = (TextList){0};
    rule.drop = false;
    rule.rename = rule.warn = rule.refuse = rule.hint = NULL;
    rule.headers.count = rule.search_paths.count = 0;
    return rule;
}

void migration_read_rule(RuleSet *rules, Document *document, const Node *item) {
    OldRule old = {.record.rule.file = document->file};
    node_read_fields(document, item, TABLES(keys), &old);
    migrate_conditions(&old);
    migrate_effects(&old);
    old.record.rule.alternative = old.include_within.count > 0;
    rule_interpret(document, item, &old.record);
    if (document->error)
        return;
    rules_store(rules, &old.record.rule);
    if (old.include_within.count) {
        Rule second = within_folders(&old);
        rules_store(rules, &second);
    }
}

static const struct {
    const char *former, *id;
    int alternative;
    bool for_gcc; // it was only the part of that alternative which serves gcc
} parts[] = {
    {"template-kernel-stubs-old", "template-kernel-stubs", 2, false},
    {"kernel-visibility-object", "kernel-visibility", 2, false},
    {"kernel-visibility-old", "kernel-visibility", 3, false},
    {"kernel-in-library-old", "kernel-in-library", 2, false},
    {"missing-return-old", "missing-return", 2, false},
    {"half-bits-stored", "half-bits", 2, false},
    {"half-bits-old-command", "half-bits", 3, false},
    {"nvrtc-old-command", "nvrtc-old-code", 2, false},
    {"thrust-includes-unqualified", "thrust-includes", 2, false},
    {"torch-dialect-20-from-17", "torch-dialect-20", 2, false},
    {"nvrtc-old-code-host", "nvrtc-old-code", 1, true},
    {"nvrtc-old-code-12-host", "nvrtc-old-code-12", 0, true},
    {"jit-old-target-host", "jit-old-target", 0, true},
    {"symbol-names-host", "symbol-names", 0, true},
    {"symbol-name-variables-host", "symbol-name-variables", 0, true},
};

static bool disable_part(RuleSet *rules, const char *former) {
    size_t part = 0;
    while (part < COUNT_OF(parts) && !text_equal(parts[part].former, former))
        part++;
    if (part == COUNT_OF(parts))
        return false;
    rules_make_growable(rules);
    for (Rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        if (rule->file || !text_equal(rule->id, parts[part].id) || rule->alternative != parts[part].alternative)
            continue;
        if (parts[part].for_gcc)
            rule->tools = (TextList){0};
        else
            rule_retire(rule);
    }
    return true;
}

void migration_disable(RuleSet *rules, TextList *disabled) {
    TextList rest = {0};
    for (size_t i = 0; i < disabled->count; i++)
        if (!disable_part(rules, disabled->items[i]) || rules_find(rules, disabled->items[i]))
            list_add(&rest, disabled->items[i]);
    *disabled = rest;
}
