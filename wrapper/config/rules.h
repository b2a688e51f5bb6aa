// Rules as checked structs. docs/writing-rules.md says what each field means.
#ifndef CONFIG_RULES_H
#define CONFIG_RULES_H

#include "base/textset.h"
#include "command/arch.h"
#include "config/builtin.h"
#include "config/document.h"
#include "source/query.h"

typedef struct {
    const char *file, *append, *prepend, *find, *with, *after, *copy_from, *provide, *link;
    const char *for_each, *except, *undeclare;
} HeaderEdit;

typedef struct {
    const char *variable;
    TextList folders;
} SearchPath;

// What the key `kind` can name. docs/writing-rules.md says when each acts.
#define KIND_RESTORE "restore"
#define KIND_TOLERATE "tolerate"
#define KIND_SAFEGUARD "safeguard"
#define KIND_MEANING "meaning"

// What the key `fact` can name.
#define FACT_DOUBLE_BYTE "double-byte-code-page"
#define FACT_UNKNOWN_ENCODING "unknown-encoding"
#define FACT_LIBRARIES "links-libraries"
#define FACT_MISSING_COMPILER "missing-host-compiler"
#define FACT_RUNTIME_ALONE "runtime-without-device-runtime"
#define FACT_LINKS_KERNELS "links-kernels"
#define FACT_C_DRIVER "c-driver"
#define RULE_FACTS                                                                                                     \
    LIST(FACT_DOUBLE_BYTE, FACT_UNKNOWN_ENCODING, FACT_LIBRARIES, FACT_MISSING_COMPILER, FACT_RUNTIME_ALONE,           \
         FACT_LINKS_KERNELS, FACT_C_DRIVER)

// What the key `search` can start with. docs/writing-rules.md says what each finds.
#define SEARCH_LIBRARY "library"
#define SEARCH_HEADER "header"
#define SEARCH_COMPILER "older-compiler"
#define SEARCH_ABOVE_SOURCE "folders-above-source"
#define SEARCH_EDITED_LIBRARY "edited-library"
#define RULE_SEARCHES LIST(SEARCH_LIBRARY, SEARCH_HEADER, SEARCH_COMPILER, SEARCH_ABOVE_SOURCE, SEARCH_EDITED_LIBRARY)

// Apart from the rule, since writing to each built-in one would copy all their pages on every call.
typedef struct {
    bool active;  // it holds for this toolkit and is switched on
    bool dormant; // it would be active, but that its pack has not been asked for
} Activation;

typedef struct {
    const char *id, *reason;
    const char *port; // how to make the change in the source for good
    Activation *state;
    const char *file;      // NULL for a built-in rule
    bool replaces_headers; // it took the id of a rule that edits headers

    // What sort of repair it is, and the release that brought the change; 0 if none is known.
    const char *kind, *since_text;
    int since;

    // When it applies.
    const char *toolkits, *pack, *os, *language, *search;
    int first_version, last_version;
    TextList tools, option, value, without_option, without_value, phase, fact, header_has, header_lacks;
    bool host, takes_value, missing_library, old, repaired, lockstep;
    Patterns source;

    // How sure the shim must be, and what it may conclude.
    TextList error, warning;
    TextList forecast, build_text; // what a survey takes in place of the error
    bool eager, tentative, incidental, old_code;

    // What it does.
    bool drop, first;
    TextList also_drop, replace, add, include_first, include_within, library_headers;
    const char *rename, *warn, *refuse, *hint, *install;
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
    bool growable; // false while it is the built-in set itself
    TextSet ids;   // of a growable set: to an index, plus one
    struct {
        Release *items;
        size_t count;
    } releases;
    ArchList tegra;
    ArchList renames; // pairs of names for one chip
} RuleSet;

// Reads a top-level key of a file and its value; false if it is not about rules. Faults go to the document.
bool rules_read_key(RuleSet *rules, Document *document, const Node *key);

// A set that can be activated apart from the built-in one.
RuleSet rules_copy(const RuleSet *built_in);

// NULL if there is no such rule.
const Rule *rules_find(const RuleSet *rules, const char *id);

// The rule with this id if it is active, else NULL.
const Rule *rules_active(const RuleSet *rules, const char *id);

// Sets each rule's state. `disabled` holds ids, or "all".
void rules_activate(RuleSet *rules, int version, const TextList *disabled, const TextList *packs);

// The old options that take the next argument, for the parser.
TextList rules_options_with_values(const RuleSet *rules, const Tool *tool);

// One for each rule, in their order.
Queries rules_queries(const RuleSet *rules);

// Its hint, with the command that installs what is missing.
const char *rule_advice(const Rule *rule);

bool rule_reads_source(const Rule *rule);
bool rule_serves(const Rule *rule, const Tool *tool);

#endif
