// What a rule does.
#include "config/rule_keys.h"

#include "base/memory.h"
#include "base/path.h"

#include <string.h>

const Field rule_effect_keys[] = {
    RULE_KEY("drop", FIELD_FLAG, drop),
    RULE_KEY("also-drop", FIELD_TEXTS, also_drop),
    RULE_KEY("replace", FIELD_TEXTS, replace),
    RULE_KEY("rename", FIELD_TEXT, rename),
    RULE_KEY("add", FIELD_TEXTS, add),
    RULE_KEY("first", FIELD_FLAG, first),
    RULE_KEY("include-first", FIELD_TEXTS, include_first),
    RULE_KEY("include-within", FIELD_TEXTS, include_within),
    RULE_KEY("library-headers", FIELD_TEXTS, library_headers),
    RULE_KEY("warn", FIELD_TEXT, warn),
    RULE_KEY("refuse", FIELD_TEXT, refuse),
    RULE_KEY("hint", FIELD_TEXT, hint),
    RULE_KEY("install", FIELD_TEXT, install),
    FIELD(RuleRecord, "search-path", FIELD_NODE, search_path),
    FIELD(RuleRecord, "headers", FIELD_NODE, headers),
    {0},
};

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
        node_read_fields(document, item, (const Field *const[]){header_keys, NULL}, edit);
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

void rule_read_effects(Document *document, const Node *where, RuleRecord *record) {
    Rule *rule = &record->rule;
    if (record->headers)
        read_headers(rule, document, record->headers);
    const Node *path = record->search_path ? node_keys(document, record->search_path->next) : NULL;
    for (; path; path = path->next->next)
        *APPEND(&rule->search_paths) = (SearchPath){path->text, node_texts(document, path)};
    bool edits_files = list_has(&rule->tools, "cmake");
    if (!edits_files && !rule->option.count && (rule->drop || rule->replace.count || rule->rename || rule->value.count))
        document_fault(document, where, "rule '%s' does not say which option it edits; add 'option'", rule->id);
}
