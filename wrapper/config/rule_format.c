// The keys of format 2, and the tables that a file may have beside its rules.
#include "config/rule_format.h"

#include "base/memory.h"
#include "config/migration.h"
#include "config/version.h"

enum { FORMAT = 2, MOST_ALTERNATIVES = 32 };

static const Field rule_keys[] = {
    RULE_KEY("id", FIELD_TEXT, id),
    RULE_KEY("reason", FIELD_TEXT, reason),
    RULE_KEY("port", FIELD_TEXT, port),
    RECORD_KEY("kind", FIELD_TEXT, kind),
    RECORD_KEY("about", FIELD_TEXT, about),
    RECORD_KEY("since", FIELD_TEXT, since),
    RECORD_KEY("dropped", FIELD_TEXT, dropped),
    RECORD_KEY("when", FIELD_NODE, when),
    RECORD_KEY("do", FIELD_NODE, effects),
    {0},
};

// These decide whether a rule is on at all, or choose among its alternatives, so no alternative has them.
static const Field scope_keys[] = {RULE_KEY("toolkits", FIELD_TEXT, toolkits),
                                   RULE_KEY("pack", FIELD_TEXT, pack),
                                   RECORD_KEY("any", FIELD_NODE, any),
                                   {0}};

static const Field condition_keys[] = {
    RULE_KEY("tools", FIELD_TEXTS, tools),
    RECORD_KEY("facts", FIELD_TEXTS, facts),
    RULE_KEY("option", FIELD_TEXTS, option),
    RULE_KEY("value", FIELD_TEXTS, value),
    RULE_KEY("header", FIELD_TEXTS, header_has),
    RULE_KEY("search", FIELD_TEXT, search),
    RULE_KEY("uses", FIELD_TEXTS, source.uses),
    RULE_KEY("device-uses", FIELD_TEXTS, source.device_uses),
    RULE_KEY("includes", FIELD_TEXTS, source.includes),
    RULE_KEY("also-uses", FIELD_TEXTS, source.also_uses),
    RULE_KEY("error", FIELD_TEXTS, error),
    RULE_KEY("warning", FIELD_TEXTS, warning),
    RECORD_KEY("forecast", FIELD_TEXTS, forecast),
    RECORD_KEY("unless", FIELD_NODE, unless),
    {0},
};

static const Field exception_keys[] = {RULE_KEY("option", FIELD_TEXTS, without),
                                       RULE_KEY("header", FIELD_TEXTS, header_lacks),
                                       RULE_KEY("uses", FIELD_TEXTS, source.unless),
                                       {0}};

static const Field effect_keys[] = {
    RECORD_KEY("drop", FIELD_TEXTS, drop),         RULE_KEY("replace", FIELD_TEXTS, replace),
    RULE_KEY("rename", FIELD_TEXT, rename),        RULE_KEY("add", FIELD_TEXTS, add),
    RULE_KEY("add-first", FIELD_TEXTS, add_first), RECORD_KEY("try", FIELD_TEXTS, tried),
    RECORD_KEY("rewrite", FIELD_NODE, rewrite),    RECORD_KEY("search-path", FIELD_NODE, search_path),
    RECORD_KEY("headers", FIELD_NODE, headers),    RULE_KEY("warn", FIELD_TEXT, warn),
    RULE_KEY("refuse", FIELD_TEXT, refuse),        RULE_KEY("hint", FIELD_TEXT, hint),
    RULE_KEY("install", FIELD_TEXT, install),      {0},
};

static const Field sign_keys[] = {RULE_KEY("id", FIELD_TEXT, id),
                                  RULE_KEY("reason", FIELD_TEXT, reason),
                                  RULE_KEY("uses", FIELD_TEXTS, source.uses),
                                  RULE_KEY("library-headers", FIELD_TEXTS, library_headers),
                                  {0}};

static void read_conditions(Document *document, const Node *map, const Field *more, RuleRecord *record) {
    node_read_fields(document, map, TABLES(condition_keys, more), record);
    if (record->unless)
        node_read_fields(document, record->unless->next, TABLES(exception_keys), record);
    record->unless = NULL;
}

static void finish(RuleSet *rules, Document *document, const Node *where, RuleRecord *record) {
    Rule *rule = &record->rule;
    TextList options = {0};
    for (size_t i = 0; i < rule->option.count; i++) {
        rule->takes_value |= text_ends(rule->option.items[i], " VALUE");
        list_add(&options, text_replace(rule->option.items[i], " VALUE", ""));
    }
    rule->option = options;
    rule_interpret(document, where, record);
    if (!document->error)
        rule_check_sense(document, where, rule);
    if (!document->error)
        rules_store(rules, rule);
}

static void read_rule(RuleSet *rules, Document *document, const Node *item) {
    RuleRecord common = {.rule.file = document->file};
    node_read_fields(document, item, TABLES(rule_keys), &common);
    if (common.when)
        read_conditions(document, common.when->next, scope_keys, &common);
    if (common.effects)
        node_read_fields(document, common.effects->next, TABLES(effect_keys), &common);
    const Node *alternative = common.any ? node_items(document, common.any) : NULL;
    if (!alternative)
        finish(rules, document, item, &common);
    for (int number = 1; alternative && !document->error; alternative = alternative->next, number++) {
        RuleRecord record = common;
        record.facts = (TextList){0};
        read_conditions(document, alternative, NULL, &record);
        list_extend(&record.facts, &common.facts);
        record.rule.alternative = number;
        if (number > 1)
            record.headers = record.search_path = NULL;
        if (number > MOST_ALTERNATIVES)
            document_fault(document, alternative, "more than %d alternatives; split the rule", MOST_ALTERNATIVES);
        finish(rules, document, item, &record);
    }
}

static const Node *key_named(const Node *map, const char *name) {
    const Node *key = map->kind == NODE_MAP ? map->first : NULL;
    while (key && !node_names(key, name))
        key = key->next->next;
    return key;
}

// 0 if the file names none. The key may stand after the rules that depend on it.
static int read_format(Document *document) {
    const Node *stated = key_named(document->root, "format");
    int format = stated ? text_number(node_text(document, stated), NULL) : 0;
    if (stated && (!format || format > FORMAT))
        document_fault(document, stated, "this nvcc-shim reads formats up to %d; upgrade it", FORMAT);
    return format;
}

static void read_rules(RuleSet *rules, Document *document, const Node *key) {
    int format = read_format(document);
    for (const Node *item = node_items(document, key); item && !document->error; item = item->next) {
        // A file need not name its format, and each rule of format 1 has this key at its top.
        if (format ? format < FORMAT : key_named(item, "toolkits") != NULL)
            migration_read_rule(rules, document, item);
        else
            read_rule(rules, document, item);
    }
}

static void read_signs(RuleSet *rules, Document *document, const Node *key) {
    for (const Node *item = node_items(document, key); item && !document->error; item = item->next) {
        RuleRecord record = {.rule = {.file = document->file, .is_sign = true}};
        node_read_fields(document, item, TABLES(sign_keys), &record);
        finish(rules, document, item, &record);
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
        node_read_fields(document, item, TABLES(fields), &record);
        Release release = {version_parse(record.version, NULL), record.architectures,
                           arch_parse_gpu(record.default_arch)};
        if (!release.version || !release.default_arch || !text_number(release.architectures, NULL))
            document_fault(document, item, "a release needs 'version', 'architectures' and 'default'; add them");
        *APPEND(&rules->releases) = release;
    }
}

bool rules_read_key(RuleSet *rules, Document *document, const Node *key) {
    rules_make_growable(rules);
    if (node_names(key, "format")) {
        read_format(document);
    } else if (node_names(key, "rules")) {
        read_rules(rules, document, key);
    } else if (node_names(key, "signs")) {
        read_signs(rules, document, key);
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
