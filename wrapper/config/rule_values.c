// What the values of a rule's keys mean, and which of them make sense together.
#include "config/rule_format.h"

#include "base/memory.h"
#include "base/path.h"
#include "config/pattern.h"
#include "config/version.h"

#include <limits.h>
#include <string.h>

const Field header_keys[] = {
    FIELD(HeaderEdit, "file", FIELD_TEXT, file),
    FIELD(HeaderEdit, "append", FIELD_TEXT, append),
    FIELD(HeaderEdit, "prepend", FIELD_TEXT, prepend),
    FIELD(HeaderEdit, "find", FIELD_TEXT, find),
    FIELD(HeaderEdit, "with", FIELD_TEXT, with),
    FIELD(HeaderEdit, "after", FIELD_TEXT, after),
    FIELD(HeaderEdit, "provide", FIELD_TEXT, provide),
    FIELD(HeaderEdit, "copy-from", FIELD_TEXT, copy_from),
    FIELD(HeaderEdit, "link", FIELD_TEXT, link),
    FIELD(HeaderEdit, "for-each", FIELD_TEXT, for_each),
    FIELD(HeaderEdit, "except", FIELD_TEXT, except),
    FIELD(HeaderEdit, "undeclare", FIELD_TEXT, undeclare),
    {0},
};

static bool stays_inside(const char *path) {
    return !path || (*path && !path_is_absolute(path) && !strstr(path, ".."));
}

static void read_headers(Rule *rule, Document *document, const Node *key) {
    for (const Node *item = node_items(document, key); item; item = item->next) {
        HeaderEdit *edit = APPEND(&rule->headers);
        node_read_fields(document, item, TABLES(header_keys), edit);
        bool searches = edit->with || edit->copy_from;
        if (!edit->file || !(searches || edit->append || edit->prepend || edit->provide || edit->link))
            document_fault(document, item, "a header edit needs 'file' and an effect, such as 'append'; add them");
        else if (searches != (edit->find && edit->find[strspn(edit->find, " \t\r\n")]))
            document_fault(document, item, "'find' goes together with 'with' or 'copy-from'; give both");
        else if (edit->for_each &&
                 (!edit->append || !text_matches(edit->for_each, "?* ?*(...*)") || !strchr(edit->for_each, '*')))
            document_fault(document, item, "'for-each' takes a shape such as \"int *_v2(..., long)\", and 'append'");
        else if (!stays_inside(edit->file) || !stays_inside(edit->link) || !stays_inside(edit->provide))
            document_fault(document, item, "a header's path must stay under include/; remove the leading / or the ..");
    }
}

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

// The word's place among those that are known.
static unsigned read_word(Document *document, const Node *where, const char *word, const char *what, TextList known) {
    for (unsigned i = 0; i < known.count; i++)
        if (text_equal_any_case(word, known.items[i]))
            return i;
    document_fault(document, where, "'%s' is not a %s; use %s", word, what, list_join(&known, ", "));
    return 0;
}

static int read_release(Document *document, const Node *where, const char *text) {
    const char *end = "";
    int release = text ? version_parse(text, &end) : 0;
    if (text && (!release || *end))
        document_fault(document, where, "'%s' is no release; write one such as 12.0", text);
    return release;
}

static void read_words(Document *document, const Node *where, RuleRecord *record) {
    // In the order of their bits.
    static const char *facts[] = {"linux",
                                  "windows",
                                  "preprocess",
                                  "compile",
                                  "device-link",
                                  "link",
                                  "c",
                                  "c++",
                                  "old-code",
                                  "lockstep",
                                  "rewritten",
                                  "missing-library",
                                  "links-libraries",
                                  "links-kernels",
                                  "c-driver",
                                  "missing-host-compiler",
                                  "unknown-encoding",
                                  "double-byte-code-page",
                                  "runtime-without-device-runtime"};
    Rule *rule = &record->rule;
    if (record->kind)
        rule->kind = (Kind)read_word(document, where, record->kind, "kind",
                                     LIST(rule_kind_name(KIND_RESTORE), rule_kind_name(KIND_TOLERATE),
                                          rule_kind_name(KIND_SAFEGUARD), rule_kind_name(KIND_MEANING)));
    if (record->about)
        rule->about =
            (Subject)read_word(document, where, record->about, "subject", LIST("cuda", "host", "surroundings"));
    for (size_t i = 0; i < record->facts.count; i++)
        rule->facts |=
            1U << read_word(document, where, record->facts.items[i], "fact", (TextList){facts, COUNT_OF(facts)});
    for (size_t i = 0; i < rule->tools.count; i++)
        if (!tool_named(rule->tools.items[i]) && !text_equal(rule->tools.items[i], "cmake"))
            document_fault(document, where, "'%s' is not a tool; use nvcc, gcc or cmake", rule->tools.items[i]);
    TextList searches = LIST(SEARCH_LIBRARY, SEARCH_HEADER, SEARCH_SUBFOLDER, SEARCH_COMPILER, SEARCH_ABOVE_SOURCE,
                             SEARCH_EDITED_LIBRARY);
    if (rule->search && !list_has(&searches, text_copy(rule->search, strcspn(rule->search, " "))))
        document_fault(document, where, "'%s' is not a search; use %s", rule->search, list_join(&searches, ", "));
}

static void read_forecast(Rule *rule, const TextList *entries) {
    static const char in_file[] = "$file ";
    for (size_t i = 0; i < entries->count; i++) {
        if (text_equal(entries->items[i], "$uses"))
            rule->foretold_by_use = true;
        else if (text_starts(entries->items[i], in_file))
            list_add(&rule->build_text, entries->items[i] + strlen(in_file));
        else
            list_add(&rule->source.forecast, entries->items[i]);
    }
}

static void read_effects(Document *document, const Node *where, RuleRecord *record) {
    Rule *rule = &record->rule;
    for (size_t i = 0; i < record->drop.count; i++) {
        if (text_equal(record->drop.items[i], "matched"))
            rule->drop = true;
        else if (text_starts(record->drop.items[i], "-"))
            list_add(&rule->also_drop, record->drop.items[i]);
        else
            document_fault(document, where, "'%s' cannot be dropped; write matched, or an option",
                           record->drop.items[i]);
    }
    if (record->tried.count && rule->add.count)
        document_fault(document, where, "rule '%s' has both 'add' and 'try'; keep one", rule->id);
    rule->add = record->tried.count ? record->tried : rule->add;
    rule->only_if_it_builds |= record->tried.count > 0;
    if (record->headers)
        read_headers(rule, document, record->headers);
    for (const Node *key = record->search_path ? node_keys(document, record->search_path->next) : NULL; key;
         key = key->next->next)
        *APPEND(&rule->search_paths) = (SearchPath){key->text, node_texts(document, key)};
    for (const Node *key = record->rewrite ? node_keys(document, record->rewrite->next) : NULL; key;
         key = key->next->next) {
        list_add(&rule->rewrite, key->text);
        list_add(&rule->rewrite, node_text(document, key));
    }
}

void rule_interpret(Document *document, const Node *where, RuleRecord *record) {
    Rule *rule = &record->rule;
    if (!rule->id || !*rule->id || !rule->reason) {
        document_fault(document, where, "a rule needs 'id' and 'reason'; add what is missing");
        return;
    }
    if (rule->id[strspn(rule->id, "abcdefghijklmnopqrstuvwxyz0123456789-")] || text_equal(rule->id, "all"))
        document_fault(document, where, "'%s' cannot be an id; use lower-case letters, digits and hyphens", rule->id);
    rule->toolkits = rule->toolkits ? rule->toolkits : "all";
    if (!read_bounds(rule))
        document_fault(document, where, "'%s' is no range of toolkits; write all, or \">=12.0 <13.0\"", rule->toolkits);
    read_words(document, where, record);
    rule->since = read_release(document, where, record->since);
    rule->dropped = read_release(document, where, record->dropped);
    if (!rule->since && (rule_needs_age(rule) || rule->kind == KIND_TOLERATE))
        rule->since = rule->first_version;
    read_forecast(rule, &record->forecast);
    const Patterns *source = &rule->source;
    const TextList patterns[] = {source->uses, source->device_uses, source->also_uses, source->unless,
                                 source->forecast};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        check_patterns(document, where, &patterns[i]);
    read_effects(document, where, record);
}

static bool have_one_in_common(const TextList *a, const TextList *b) {
    for (size_t i = 0; i < a->count; i++)
        if (list_has(b, a->items[i]))
            return true;
    return false;
}

void rule_check_sense(Document *document, const Node *where, const Rule *rule) {
    bool edits_option = rule->drop || rule->replace.count || rule->rename, for_cmake = list_has(&rule->tools, "cmake");
    bool adds = rule->add.count || rule->add_first.count;
    const char *words = text_format("%s %s %s", list_join(&rule->add, " "), list_join(&rule->add_first, " "),
                                    list_join(&rule->replace, " "));
    const struct {
        bool holds;
        const char *fault;
    } checks[] = {
        {(edits_option || rule->value.count) && !rule->option.count,
         "does not say which option it is for; add 'option'"},
        {rule->drop && (rule->replace.count || rule->rename), "both drops its option and changes it; keep one"},
        {have_one_in_common(&rule->also_drop, &rule->add) || have_one_in_common(&rule->also_drop, &rule->add_first),
         "both drops and adds one option; keep one"},
        {rule->refuse && (edits_option || adds || rule->also_drop.count || rule->warn),
         "both stops the build and lets it go on; keep 'refuse' or the rest"},
        {have_one_in_common(&rule->option, &rule->without), "needs an option that its 'unless' forbids; keep one"},
        {(rule->facts & FACT_LINUX) && (rule->facts & FACT_WINDOWS), "cannot be for both systems; name neither"},
        {rule->dropped && rule->since && !rule_needs_age(rule), "has both 'since' and 'dropped'; keep one"},
        {!rule->since && (rule->kind == KIND_TOLERATE || rule->kind == KIND_MEANING),
         "depends on the code's age; add 'since'"},
        {strstr(words, "$FOUND") && !rule->search, "has nothing to put in place of $FOUND; add 'search'"},
        {rule->hint && !rule->error.count, "has a hint for no error; add 'error'"},
        {rule->install && !rule->hint, "does not say what is missing; add 'hint'"},
        {rule->rewrite.count && !for_cmake, "has 'rewrite', which is for CMake's files; add 'tools: cmake'"},
        {for_cmake && (rule->tools.count > 1 || rule->option.count), "is for both cmake and a compiler; split it"},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (checks[i].holds)
            document_fault(document, where, "rule '%s' %s", rule->id, checks[i].fault);
}
