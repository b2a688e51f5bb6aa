// A rules or settings file as a tree, and typed reading from it with faults reported by file and line.
#ifndef CONFIG_DOCUMENT_H
#define CONFIG_DOCUMENT_H

#include "base/text.h"

enum { DOCUMENT_BYTES = 4 << 20 };

typedef struct Node {
    enum { NODE_TEXT, NODE_LIST, NODE_MAP } kind;
    int line;
    const char *text;
    const struct Node *first; // a map's children are key, value, key, value
    const struct Node *next;
} Node;

typedef struct {
    const char *file;
    const Node *root;  // NULL if the file is empty
    const char *error; // the first fault
} Document;

Document document_read(const char *path);

// The same for text in hand. `file` names it in faults.
Document document_parse(const char *file, const char *text, size_t size);

void document_fault(Document *document, const Node *where, const char *format, ...) PRINTF_LIKE(3);

// Whether `key` spells `name`, in any letter case and with _ for -.
bool node_names(const Node *key, const char *name);

// Whether nothing follows the key's colon.
bool node_is_empty(const Node *node);

// These record a fault, and give an empty value, if the node is of another kind.
const char *node_text(Document *document, const Node *key);
bool node_flag(Document *document, const Node *key);
TextList node_texts(Document *document, const Node *key); // one text counts as a list of one
const Node *node_items(Document *document, const Node *key);
const Node *node_keys(Document *document, const Node *map);

// Reads yes, true, on, 1 and their opposites. False if it is none of them.
bool document_parse_flag(const char *text, bool *flag);

typedef enum { FIELD_TEXT, FIELD_FLAG, FIELD_TEXTS, FIELD_NODE } FieldType;

typedef struct {
    const char *name;
    FieldType type; // FIELD_NODE stores the key's node, for the caller to read
    size_t offset;
    const char *member; // as C spells it, for writing the record out as C
} Field;

#define FIELD(record, name, type, member)                                                                              \
    { name, type, offsetof(record, member), #member }

#define TABLES(...) ((const Field *const[]){__VA_ARGS__, NULL})

// Fills `record` from a map. `tables` ends with NULL, and each table with a NULL name. Any other key is a fault.
void node_read_fields(Document *document, const Node *map, const Field *const *tables, void *record);

#endif
