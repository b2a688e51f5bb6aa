// Rules as checked structs. docs/writing-rules.md says what each field means.
#ifndef CONFIG_RULES_H
#define CONFIG_RULES_H

#include "base/textset.h"
#include "command/arch.h"
#include "config/document.h"

typedef struct {
    const char *file, *append, *prepend, *find, *with, *after, *copy_from, *provide, *link;
} HeaderEdit;

typedef struct {
    const char *variable;
    TextList folders;
} SearchPath;

typedef struct {
    const char *id, *reason, *toolkits, *pack, *os;
    int first_version, last_version;
    bool incidental;
    const char *file;      // NULL for a built-in rule
    bool active;           // it holds for this toolkit and is switched on
    bool replaces_headers; // it took the id of a rule that edits headers

    TextList option, value, without_option, phase;
    bool takes_value, missing_library, repaired, lockstep, eager;
    TextList uses, device_uses, includes, also_uses, unless, error;

    bool drop;
    TextList also_drop;
    TextList replace, add;
    const char *rename, *warn, *refuse, *hint;
    struct {
        SearchPath *items;
        size_t count;
    } search_paths;
    struct {
        HeaderEdit *items;
        size_t count;
    } headers;
} Rule;

// The architectures of a toolkit release and of those after it, up to the next entry.
typedef struct {
    int version;
    const char *architectures; // numbers, with spaces between
    int default_arch;
} Release;

typedef struct {
    Rule *items;
    size_t count;
    TextSet ids; // to an index, plus one
    struct {
        Release *items;
        size_t count;
    } releases;
    ArchList tegra;
    ArchList renames; // pairs of names for one chip
} RuleSet;

// The keys of a rule and of a header edit. Each names the member that it fills, with - for _.
extern const Field rule_fields[], header_fields[];

// Reads a top-level key of a file and its value; false if it is not about rules. Faults go to the document.
bool rules_read_key(RuleSet *rules, Document *document, const Node *key);

// A set that more rules can be read into, made from one that has no `ids`.
RuleSet rules_copy(const RuleSet *constant);

// NULL if there is no such rule.
const Rule *rules_find(const RuleSet *rules, const char *id);

// Sets each rule's `active`. `disabled` holds ids, or "all".
void rules_activate(RuleSet *rules, int version, const TextList *disabled, const TextList *packs);

// The old options that take the next argument, for the parser.
TextList rules_options_with_values(const RuleSet *rules);

bool rule_reads_source(const Rule *rule);

#endif
