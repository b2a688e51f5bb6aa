#include "config/rules.h"

#include "base/memory.h"
#include "base/path.h"
#include "config/version.h"
#include "os/os.h"
#include "source/pattern.h"

#include <limits.h>
#include <string.h>

typedef struct {
    Rule rule;
    const Node *headers, *search_path;
} RuleRecord;

#define RULE_FIELD(name, type, member)                                                                                 \
    { name, type, offsetof(RuleRecord, rule.member) }

const Field rule_fields[] = {
    RULE_FIELD("id", FIELD_TEXT, id),
    RULE_FIELD("reason", FIELD_TEXT, reason),
    RULE_FIELD("toolkits", FIELD_TEXT, toolkits),
    RULE_FIELD("uses", FIELD_TEXTS, uses),
    RULE_FIELD("error", FIELD_TEXTS, error),
    RULE_FIELD("option", FIELD_TEXTS, option),
    RULE_FIELD("value", FIELD_TEXTS, value),
    RULE_FIELD("add", FIELD_TEXTS, add),
    RULE_FIELD("drop", FIELD_FLAG, drop),
    RULE_FIELD("also-drop", FIELD_TEXTS, also_drop),
    RULE_FIELD("pack", FIELD_TEXT, pack),
    RULE_FIELD("os", FIELD_TEXT, os),
    RULE_FIELD("incidental", FIELD_FLAG, incidental),
    RULE_FIELD("takes-value", FIELD_FLAG, takes_value),
    RULE_FIELD("missing-library", FIELD_FLAG, missing_library),
    RULE_FIELD("without-option", FIELD_TEXTS, without_option),
    RULE_FIELD("phase", FIELD_TEXTS, phase),
    RULE_FIELD("repaired", FIELD_FLAG, repaired),
    RULE_FIELD("lockstep", FIELD_FLAG, lockstep),
    RULE_FIELD("device-uses", FIELD_TEXTS, device_uses),
    RULE_FIELD("includes", FIELD_TEXTS, includes),
    RULE_FIELD("also-uses", FIELD_TEXTS, also_uses),
    RULE_FIELD("unless", FIELD_TEXTS, unless),
    RULE_FIELD("eager", FIELD_FLAG, eager),
    RULE_FIELD("replace", FIELD_TEXTS, replace),
    RULE_FIELD("rename", FIELD_TEXT, rename),
    RULE_FIELD("warn", FIELD_TEXT, warn),
    RULE_FIELD("refuse", FIELD_TEXT, refuse),
    RULE_FIELD("hint", FIELD_TEXT, hint),
    {"search-path", FIELD_NODE, offsetof(RuleRecord, search_path)},
    {"headers", FIELD_NODE, offsetof(RuleRecord, headers)},
    {0},
};

const Field header_fields[] = {
    {"file", FIELD_TEXT, offsetof(HeaderEdit, file)},       {"append", FIELD_TEXT, offsetof(HeaderEdit, append)},
    {"prepend", FIELD_TEXT, offsetof(HeaderEdit, prepend)}, {"find", FIELD_TEXT, offsetof(HeaderEdit, find)},
    {"with", FIELD_TEXT, offsetof(HeaderEdit, with)},       {"after", FIELD_TEXT, offsetof(HeaderEdit, after)},
    {"provide", FIELD_TEXT, offsetof(HeaderEdit, provide)}, {"copy-from", FIELD_TEXT, offsetof(HeaderEdit, copy_from)},
    {"link", FIELD_TEXT, offsetof(HeaderEdit, link)},       {0},
};

static bool read_bounds(Rule *rule) {
    rule->last_version = INT_MAX;
    if (text_equal_any_case(rule->toolkits, "all"))
        return true;
    for (const char *at = rule->toolkits; *(at += strspn(at, " ,"));) {
        bool above = *at == '>', below = *at == '<';
        at += above || below;
        bool strict = (above || below) && *at != '=';
        int version = version_parse(at + strspn(at, "= "), &at);
        if (!version)
            return false;
        if (!below)
            rule->first_version = version + strict;
        if (!above)
            rule->last_version = version - strict;
    }
    return true;
}

static bool stays_inside(const char *path) {
    return !path || (*path && !path_is_absolute(path) && !strstr(path, ".."));
}

static void read_headers(Rule *rule, Document *document, const Node *key) {
    for (const Node *item = node_items(document, key); item; item = item->next) {
        HeaderEdit *edit = APPEND(&rule->headers);
        node_read_fields(document, item, header_fields, edit);
        bool searches = edit->with || edit->copy_from;
        if (!edit->file || !(searches || edit->append || edit->prepend || edit->provide || edit->link))
            document_fault(document, item, "a header edit needs 'file' and an effect, such as 'append'; add them");
        else if (searches != (edit->find && edit->find[strspn(edit->find, " \t\r\n")]))
            document_fault(document, item, "'find' goes together with 'with' or 'copy-from'; give both");
        else if (!stays_inside(edit->file) || !stays_inside(edit->link) || !stays_inside(edit->provide))
            document_fault(document, item, "a header's path must stay under include/; remove the leading / or the ..");
    }
}

static void check_patterns(Document *document, const Node *where, const TextList *patterns) {
    for (size_t i = 0; i < patterns->count; i++)
        if (!pattern_is_valid(patterns->items[i]))
            document_fault(document, where, "'%s' is not a token pattern; start it with a name", patterns->items[i]);
}

static void check_rule(Document *document, const Node *where, const Rule *rule) {
    TextList phases = LIST("preprocess", "compile", "device-link", "link");
    for (size_t i = 0; i < rule->phase.count; i++)
        if (!list_has(&phases, rule->phase.items[i]))
            document_fault(document, where, "'%s' is not a phase; use %s", rule->phase.items[i],
                           list_join(&phases, ", "));
    if (rule->id[strspn(rule->id, "abcdefghijklmnopqrstuvwxyz0123456789-")] || text_equal(rule->id, "all"))
        document_fault(document, where, "'%s' cannot be an id; use lower-case letters, digits and hyphens", rule->id);
    if (!rule->option.count && (rule->drop || rule->replace.count || rule->rename || rule->value.count))
        document_fault(document, where, "rule '%s' does not say which option it edits; add 'option'", rule->id);
    if (rule->hint && !rule->error.count)
        document_fault(document, where, "rule '%s' has a hint for no error; add 'error'", rule->id);
    if (rule->os && !text_equal_any_case(rule->os, "linux") && !text_equal_any_case(rule->os, "windows"))
        document_fault(document, where, "'%s' is not an os; use linux or windows", rule->os);
    check_patterns(document, where, &rule->uses);
    check_patterns(document, where, &rule->device_uses);
    check_patterns(document, where, &rule->also_uses);
    check_patterns(document, where, &rule->unless);
}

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
        RuleRecord record = {.rule.file = document->file};
        Rule *rule = &record.rule;
        node_read_fields(document, item, rule_fields, &record);
        if (!rule->id || !*rule->id || !rule->reason || !rule->toolkits) {
            document_fault(document, item, "a rule needs 'id', 'reason' and 'toolkits'; add what is missing");
            return;
        }
        if (!read_bounds(rule))
            document_fault(document, item, "'%s' is no range of toolkits; write all, or \">=12.0 <13.0\"",
                           rule->toolkits);
        if (record.headers)
            read_headers(rule, document, record.headers);
        const Node *path = record.search_path ? node_keys(document, record.search_path->next) : NULL;
        for (; path; path = path->next->next)
            *APPEND(&rule->search_paths) = (SearchPath){path->text, node_texts(document, path)};
        check_rule(document, item, rule);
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
    static const Field fields[] = {{"version", FIELD_TEXT, offsetof(Record, version)},
                                   {"architectures", FIELD_TEXT, offsetof(Record, architectures)},
                                   {"default", FIELD_TEXT, offsetof(Record, default_arch)},
                                   {0}};
    for (const Node *item = node_items(document, key); item; item = item->next) {
        Record record = {"", "", ""};
        node_read_fields(document, item, fields, &record);
        Release release = {version_parse(record.version, NULL), record.architectures,
                           arch_parse_gpu(record.default_arch)};
        if (!release.version || !release.default_arch || !text_number(release.architectures, NULL))
            document_fault(document, item, "a release needs 'version', 'architectures' and 'default'; add them");
        *APPEND(&rules->releases) = release;
    }
}

bool rules_read_key(RuleSet *rules, Document *document, const Node *key) {
    enum { FORMAT = 1 };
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

#define MAKE_GROWABLE(list) ((list).items = memory_growable_copy((list).items, (list).count, sizeof *(list).items))

RuleSet rules_copy(const RuleSet *constant) {
    RuleSet rules = *constant;
    MAKE_GROWABLE(rules);
    MAKE_GROWABLE(rules.releases);
    MAKE_GROWABLE(rules.tegra);
    MAKE_GROWABLE(rules.renames);
    for (size_t i = 0; i < rules.count; i++)
        textset_put(&rules.ids, rules.items[i].id, strlen(rules.items[i].id), (int)i + 1);
    return rules;
}

const Rule *rules_find(const RuleSet *rules, const char *id) {
    int found = textset_get(&rules->ids, id, strlen(id));
    return found ? &rules->items[found - 1] : NULL;
}

// The compatibility headers are written for gcc, so Windows goes without them.
static bool needs_shadow_headers(const Rule *rule) {
    TextList signs = LIST("nvcc_shim/", "-DNVCC_SHIM_");
    return rule->headers.count || rule->search_paths.count || text_line_holding(list_join(&rule->add, " "), &signs);
}

void rules_activate(RuleSet *rules, int version, const TextList *disabled, const TextList *packs) {
    bool none = list_has(disabled, "all");
    for (size_t i = 0; i < rules->count; i++) {
        Rule *rule = &rules->items[i];
        rule->active = !none && version >= rule->first_version && version <= rule->last_version &&
                       !list_has(disabled, rule->id) && (!rule->pack || list_has(packs, rule->pack)) &&
                       (!rule->os || text_equal_any_case(rule->os, OS_NAME)) &&
                       !(OS_WINDOWS && needs_shadow_headers(rule));
    }
}

TextList rules_options_with_values(const RuleSet *rules) {
    TextList names = {0};
    for (size_t i = 0; i < rules->count; i++)
        if (rules->items[i].takes_value)
            list_extend(&names, &rules->items[i].option);
    return names;
}

bool rule_reads_source(const Rule *rule) {
    return rule->uses.count || rule->device_uses.count || rule->includes.count;
}
