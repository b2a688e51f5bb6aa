#include "config/document.h"

#include "base/memory.h"
#include "os/os.h"

#include <ctype.h>
#include <string.h>

Document document_read(const char *path) {
    Buffer yaml = {0};
    Document document = {.file = path};
    ReadStatus status = os_read_file(path, DOCUMENT_BYTES, &yaml);
    if (status == READ_TOO_LARGE)
        document.error = text_format("%s:1: larger than %d MiB; split it or remove it", path, DOCUMENT_BYTES >> 20);
    else if (status == READ_FAILED)
        document.error = text_format("%s:1: cannot be read (%s); make it readable or remove it", path, os_last_error());
    else
        document = document_parse(path, buffer_text(&yaml), yaml.size);
    buffer_free(&yaml);
    return document;
}

void document_fault(Document *document, const Node *where, const char *format, ...) {
    if (document->error)
        return;
    Buffer message = {0};
    buffer_format(&message, "%s:%d: ", document->file, where->line);
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    for (char *at = message.data; (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    document->error = message.data;
}

bool node_names(const Node *key, const char *name) {
    const char *text = key->text;
    for (; *text && *name; text++, name++)
        if (*text != *name && tolower((unsigned char)(*text == '_' ? '-' : *text)) != *name)
            return false;
    return !*text && !*name;
}

bool node_is_empty(const Node *node) {
    return node->kind == NODE_TEXT && !*node->text;
}

const char *node_text(Document *document, const Node *key) {
    if (key->next->kind != NODE_TEXT)
        document_fault(document, key, "'%s' takes one value; remove the list or map", key->text);
    return key->next->text;
}

bool document_parse_flag(const char *text, bool *flag) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1", ""};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equal_any_case(text, words[i])) {
            *flag = i % 2;
            return true;
        }
    }
    return false;
}

bool node_flag(Document *document, const Node *key) {
    bool flag = false;
    if (!document_parse_flag(node_text(document, key), &flag))
        document_fault(document, key, "'%s' is not a value for '%s'; write true or false", key->next->text, key->text);
    return flag;
}

TextList node_texts(Document *document, const Node *key) {
    if (key->next->kind == NODE_TEXT)
        return LIST(key->next->text);
    TextList texts = {0};
    for (const Node *item = node_items(document, key); item; item = item->next) {
        if (item->kind == NODE_LIST) { // an alias of a list, among other items
            const Node holder = {.line = item->line, .text = key->text, .next = item};
            TextList inner = node_texts(document, &holder);
            list_extend(&texts, &inner);
        } else if (item->kind == NODE_TEXT) {
            list_add(&texts, item->text);
        } else {
            document_fault(document, item, "'%s' takes plain values; put text with a colon in quotes", key->text);
        }
    }
    return texts;
}

const Node *node_items(Document *document, const Node *key) {
    if (key->next->kind == NODE_LIST)
        return key->next->first;
    if (!node_is_empty(key->next))
        document_fault(document, key, "'%s' takes a list; start each entry with '- '", key->text);
    return NULL;
}

const Node *node_keys(Document *document, const Node *map) {
    if (map->kind == NODE_MAP)
        return map->first;
    document_fault(document, map, "expected 'key: value' lines here; put a space after each colon");
    return NULL;
}

static void report_unknown_key(Document *document, const Node *key, const Field *const *tables) {
    TextList names = {0};
    for (; *tables; tables++)
        for (const Field *field = *tables; field->name; field++)
            list_add(&names, field->name);
    document_fault(document, key, "unknown key '%s'; use one of %s", key->text, list_join(&names, ", "));
}

static const Field *find_field(const Node *key, const Field *const *tables) {
    for (; *tables; tables++)
        for (const Field *field = *tables; field->name; field++)
            if (node_names(key, field->name))
                return field;
    return NULL;
}

void node_read_fields(Document *document, const Node *map, const Field *const *tables, void *record) {
    TextList seen = {0};
    for (const Node *key = node_keys(document, map); key && !document->error; key = key->next->next) {
        const Field *field = find_field(key, tables);
        if (!field) {
            report_unknown_key(document, key, tables);
            break;
        }
        void *place = (char *)record + field->offset;
        if (list_has(&seen, field->name))
            document_fault(document, key, "'%s' is given twice; keep one", key->text);
        else if (field->type == FIELD_TEXT)
            *(const char **)place = node_text(document, key);
        else if (field->type == FIELD_FLAG)
            *(bool *)place = node_flag(document, key);
        else if (field->type == FIELD_TEXTS)
            *(TextList *)place = node_texts(document, key);
        else
            *(const Node **)place = key;
        list_add(&seen, field->name);
    }
    memory_free(seen.items);
}
