// When a rule applies.
#include "config/rule_keys.h"

#include "config/version.h"
#include "source/pattern.h"

#include <limits.h>
#include <string.h>

const Field rule_condition_keys[] = {
    RULE_KEY("toolkits", FIELD_TEXT, toolkits),
    RULE_KEY("kind", FIELD_TEXT, kind),
    RULE_KEY("since", FIELD_TEXT, since_text),
    RULE_KEY("tools", FIELD_TEXTS, tools),
    RULE_KEY("os", FIELD_TEXT, os),
    RULE_KEY("pack", FIELD_TEXT, pack),
    RULE_KEY("host", FIELD_FLAG, host),
    RULE_KEY("option", FIELD_TEXTS, option),
    RULE_KEY("value", FIELD_TEXTS, value),
    RULE_KEY("takes-value", FIELD_FLAG, takes_value),
    RULE_KEY("missing-library", FIELD_FLAG, missing_library),
    RULE_KEY("without-option", FIELD_TEXTS, without_option),
    RULE_KEY("without-value", FIELD_TEXTS, without_value),
    RULE_KEY("phase", FIELD_TEXTS, phase),
    RULE_KEY("language", FIELD_TEXT, language),
    RULE_KEY("header-has", FIELD_TEXTS, header_has),
    RULE_KEY("header-lacks", FIELD_TEXTS, header_lacks),
    RULE_KEY("fact", FIELD_TEXTS, fact),
    RULE_KEY("search", FIELD_TEXT, search),
    RULE_KEY("old", FIELD_FLAG, old),
    RULE_KEY("repaired", FIELD_FLAG, repaired),
    RULE_KEY("lockstep", FIELD_FLAG, lockstep),
    RULE_KEY("uses", FIELD_TEXTS, source.uses),
    RULE_KEY("device-uses", FIELD_TEXTS, source.device_uses),
    RULE_KEY("includes", FIELD_TEXTS, source.includes),
    RULE_KEY("also-uses", FIELD_TEXTS, source.also_uses),
    RULE_KEY("unless", FIELD_TEXTS, source.unless),
    {0},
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

static void check_patterns(Document *document, const Node *where, const TextList *patterns) {
    for (size_t i = 0; i < patterns->count; i++)
        if (!pattern_is_valid(patterns->items[i]))
            document_fault(document, where, "'%s' is not a token pattern; start it with a name", patterns->items[i]);
}

static void check_words(Document *document, const Node *where, TextList words, const char *kind, TextList known) {
    for (size_t i = 0; i < words.count; i++)
        if (!list_has(&known, words.items[i]))
            document_fault(document, where, "'%s' is not a %s; use %s", words.items[i], kind, list_join(&known, ", "));
}

static void read_kind(Document *document, const Node *where, Rule *rule) {
    const char *end = "";
    rule->kind = rule->kind ? rule->kind : KIND_RESTORE;
    rule->since = rule->since_text ? version_parse(rule->since_text, &end) : rule->first_version;
    check_words(document, where, LIST(rule->kind), "kind",
                LIST(KIND_RESTORE, KIND_TOLERATE, KIND_SAFEGUARD, KIND_MEANING));
    if (rule->since_text && (!rule->since || *end))
        document_fault(document, where, "'%s' is no release; write one such as 12.0", rule->since_text);
    if (!rule->since && (text_equal(rule->kind, KIND_TOLERATE) || text_equal(rule->kind, KIND_MEANING)))
        document_fault(document, where, "rule '%s' depends on the code's age; add 'since'", rule->id);
}

void rule_read_conditions(Document *document, const Node *where, Rule *rule) {
    if (!read_bounds(rule))
        document_fault(document, where, "'%s' is no range of toolkits; write all, or \">=12.0 <13.0\"", rule->toolkits);
    read_kind(document, where, rule);
    check_words(document, where, rule->phase, "phase", LIST("preprocess", "compile", "device-link", "link"));
    for (size_t i = 0; i < rule->tools.count; i++)
        if (!tool_named(rule->tools.items[i]) && !text_equal(rule->tools.items[i], "cmake"))
            document_fault(document, where, "'%s' is not a tool; use nvcc, gcc or cmake", rule->tools.items[i]);
    check_words(document, where, LIST(rule->language), "language", LIST("c", "c++"));
    check_words(document, where, rule->fact, "fact", RULE_FACTS);
    if (rule->search)
        check_words(document, where, LIST(text_copy(rule->search, strcspn(rule->search, " "))), "search",
                    RULE_SEARCHES);
    if (rule->os && !text_equal_any_case(rule->os, "linux") && !text_equal_any_case(rule->os, "windows"))
        document_fault(document, where, "'%s' is not an os; use linux or windows", rule->os);
    check_patterns(document, where, &rule->source.uses);
    check_patterns(document, where, &rule->source.device_uses);
    check_patterns(document, where, &rule->source.also_uses);
    check_patterns(document, where, &rule->source.unless);
}
