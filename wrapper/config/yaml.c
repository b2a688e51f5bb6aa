// libyaml's events as a tree of nodes. Its own loader would read a file of endless nesting to the end before any limit
// could refuse it.
#include "config/document.h"

#include "base/memory.h"
#include "base/textset.h"

#include <yaml.h>

enum { DEEPEST = 16, MOST_VALUES = 500000, MOST_BYTES = 8 * DOCUMENT_BYTES };

// What a value comes to with its aliases spelled out.
typedef struct {
    size_t values, bytes;
    int depth;
} Extent;

typedef struct {
    const Node *node;
    Extent extent;
} Anchor;

typedef struct {
    yaml_parser_t parser;
    Document *document;
    const char *text;
    TextSet names; // of the anchors, to an index plus one
    Anchor *items;
    size_t count;
    Extent total;
} Reader;

static void fault(Reader *reader, size_t line, const char *text) {
    document_fault(reader->document, &(Node){.line = (int)line + 1}, "%s", text);
}

static bool next_event(Reader *reader, yaml_event_t *event) {
    const yaml_parser_t *parser = &reader->parser;
    if (reader->document->error || yaml_parser_parse(&reader->parser, event))
        return !reader->document->error;
    size_t line = 0;
    for (size_t i = 0; i < parser->problem_offset; i++)
        line += reader->text[i] == '\n';
    if (parser->error == YAML_READER_ERROR)
        fault(reader, line, text_format("%s; save the file as UTF-8", parser->problem));
    else
        fault(reader, parser->problem_mark.line,
              text_format("%s; correct the YAML there: indent with spaces, and quote text that has punctuation",
                          parser->problem));
    return false;
}

static const char *text_of(const yaml_event_t *event) {
    const char *text = (const char *)event->data.scalar.value;
    bool is_null = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                   (text_equal(text, "~") || text_equal_any_case(text, "null"));
    return is_null ? "" : text_copy(text, strlen(text));
}

static Extent read_alias(Reader *reader, const yaml_event_t *event, Node *node) {
    const char *name = (const char *)event->data.alias.anchor;
    int found = textset_get(&reader->names, name, strlen(name));
    if (!found || !reader->items) {
        fault(reader, event->start_mark.line,
              text_format("*%s names no finished anchor; if it is meant as text, put it in quotes", name));
        return (Extent){0};
    }
    *node = *reader->items[found - 1].node;
    node->next = NULL;
    return reader->items[found - 1].extent;
}

static Node *read_value(Reader *reader, const yaml_event_t *event, int depth, Extent *extent);

static void read_children(Reader *reader, Node *parent, int depth, Extent *extent) {
    const Node **link = &parent->first;
    for (yaml_event_t event; next_event(reader, &event);) {
        Extent own = {0};
        bool ends = event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT;
        Node *child = ends ? NULL : read_value(reader, &event, depth + 1, &own);
        yaml_event_delete(&event);
        if (!child)
            return;
        *extent = (Extent){extent->values + own.values, extent->bytes + own.bytes,
                           own.depth >= extent->depth ? own.depth + 1 : extent->depth};
        *link = child;
        link = &child->next;
    }
}

static Node *read_value(Reader *reader, const yaml_event_t *event, int depth, Extent *extent) {
    Node *node = memory_zeroed(1, sizeof *node);
    bool is_text = event->type == YAML_SCALAR_EVENT, is_alias = event->type == YAML_ALIAS_EVENT,
         is_list = event->type == YAML_SEQUENCE_START_EVENT;
    *node = (Node){.kind = is_text   ? NODE_TEXT
                           : is_list ? NODE_LIST
                                     : NODE_MAP,
                   .line = (int)event->start_mark.line + 1,
                   .text = is_text ? text_of(event) : ""};
    *extent = is_alias ? read_alias(reader, event, node) : (Extent){1, strlen(node->text), !is_text};
    reader->total.values += extent->values;
    reader->total.bytes += extent->bytes;
    if (depth + extent->depth > DEEPEST)
        fault(reader, event->start_mark.line, text_format("nested more than %d levels deep; flatten it", DEEPEST));
    else if (reader->total.values > MOST_VALUES || reader->total.bytes > MOST_BYTES)
        fault(reader, event->start_mark.line,
              text_format("more than %d values or %d MiB with aliases spelled out; use fewer", MOST_VALUES,
                          MOST_BYTES >> 20));
    else if (!is_text && !is_alias)
        read_children(reader, node, depth, extent);
    const yaml_char_t *anchor = is_alias  ? NULL
                                : is_text ? event->data.scalar.anchor
                                : is_list ? event->data.sequence_start.anchor
                                          : event->data.mapping_start.anchor;
    if (anchor) {
        *APPEND(reader) = (Anchor){node, *extent};
        textset_put(&reader->names, (const char *)anchor, strlen((const char *)anchor), (int)reader->count);
    }
    return node;
}

Document document_parse(const char *file, const char *text, size_t size) {
    Document document = {.file = file};
    Reader reader = {.document = &document, .text = text};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, size);
    const Node *root = NULL;
    yaml_event_t event;
    for (yaml_event_type_t last = YAML_NO_EVENT; last != YAML_STREAM_END_EVENT && next_event(&reader, &event);
         yaml_event_delete(&event)) {
        if (event.type == YAML_DOCUMENT_START_EVENT && root)
            fault(&reader, event.start_mark.line, "a second document starts here; remove the --- line");
        else if (last == YAML_DOCUMENT_START_EVENT)
            root = read_value(&reader, &event, 0, &(Extent){0});
        last = event.type;
    }
    yaml_parser_delete(&reader.parser);
    document.root = root && !document.error && !node_is_empty(root) ? root : NULL;
    return document;
}
