// Rules as checked structs. docs/writing-rules.md says what each field means.
#ifndef CONFIG_RULES_H
#define CONFIG_RULES_H

#include "base/textset.h"
#include "command/arch.h"
#include "config/builtin.h"
#include "command/tool.h"
#include "config/query.h"

typedef struct {
    const char *file, *append, *prepend, *find, *with, *after, *copy_from, *provide, *link;
    const char *for_each, *except, *undeclare;
} HeaderEdit;

typedef struct {
    const char *variable;
    TextList folders;
} SearchPath;

typedef enum { KIND_RESTORE, KIND_TOLERATE, KIND_SAFEGUARD, KIND_MEANING } Kind;

// What has changed under the code.
typedef enum { ABOUT_CUDA, ABOUT_HOST, ABOUT_SURROUNDINGS } Subject;

// What the key `facts` can name.
enum {
    FACT_LINUX = 1 << 0,
    FACT_WINDOWS = 1 << 1,
    FACT_PREPROCESS = 1 << 2,
    FACT_COMPILE = 1 << 3,
    FACT_DEVICE_LINK = 1 << 4,
    FACT_LINK = 1 << 5,
    FACT_C = 1 << 6,
    FACT_CXX = 1 << 7,
    FACT_OLD_CODE = 1 << 8,
    FACT_LOCKSTEP = 1 << 9,
    FACT_REWRITTEN = 1 << 10,
    FACT_MISSING_LIBRARY = 1 << 11,
    FACT_LINKS_LIBRARIES = 1 << 12,
    FACT_LINKS_KERNELS = 1 << 13,
    FACT_C_DRIVER = 1 << 14,
    FACT_MISSING_COMPILER = 1 << 15,
    FACT_UNKNOWN_ENCODING = 1 << 16,
    FACT_DOUBLE_BYTE = 1 << 17,
    FACT_RUNTIME_ALONE = 1 << 18,
    FACT_PHASES = FACT_PREPROCESS | FACT_COMPILE | FACT_DEVICE_LINK | FACT_LINK,
    FACT_RARE = FACT_LINKS_LIBRARIES | FACT_LINKS_KERNELS | FACT_C_DRIVER | FACT_MISSING_COMPILER |
                FACT_UNKNOWN_ENCODING | FACT_DOUBLE_BYTE | FACT_RUNTIME_ALONE,
};

// What the key `search` can start with. docs/writing-rules.md says what each finds.
#define SEARCH_LIBRARY "library"
#define SEARCH_HEADER "header"
#define SEARCH_COMPILER "older-compiler"
#define SEARCH_ABOVE_SOURCE "folders-above-source"
#define SEARCH_EDITED_LIBRARY "edited-library"
#define SEARCH_SUBFOLDER "subfolder"

// Apart from the rule, since writing to each built-in one would copy all their pages on every call.
typedef struct {
    bool active;  // it holds for this toolkit and is switched on
    bool dormant; // it would be active, but that its pack has not been asked for
} Activation;

// A rule with `any` is one of these for each alternative, all with its id. Only the first has the header edits.
typedef struct {
    const char *id, *reason;
    const char *port; // how to make the change in the source for good
    Activation *state;
    const char *file;      // NULL for a built-in rule
    bool replaces_headers; // it took the id of a rule that edits headers
    bool is_sign;          // it repairs nothing, and only tells the program what to look for
    int alternative;       // from 1; 0 if the rule has none

    Kind kind;
    Subject about;
    int since, dropped; // releases; 0 if none is named

    // When it applies.
    const char *toolkits, *pack, *search;
    int first_version, last_version;
    unsigned facts;
    TextList tools, option, value, without, header_has, header_lacks, error, warning;
    bool takes_value;
    Patterns source;
    bool foretold_by_use; // a use in the source brings the error
    TextList build_text;  // "FILE: TEXT" for the build files that do

    // What it does.
    bool drop, only_if_it_builds;
    TextList also_drop, replace, add, add_first, rewrite, library_headers;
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

typedef struct {
    const Rule **items;
    size_t count;
} RuleList;

bool rule_list_has(const RuleList *list, const Rule *rule);
void rule_list_add_new(RuleList *list, const Rule *rule);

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

// Lets rules be added and changed, which the built-in set itself does not.
void rules_make_growable(RuleSet *rules);

// Adds a rule, in place of an earlier one with its id. Its later alternatives must follow at once.
void rules_store(RuleSet *rules, const Rule *rule);

// Leaves an entry that never acts, so that the others keep their places.
void rule_retire(Rule *rule);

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

// The release that brought its change, as far as the rule tells; else 0.
int rule_release(const Rule *rule);

// Whether it acts only on code that shows its age.
bool rule_needs_age(const Rule *rule);

// Whether it mends host code by including a header ahead of the source.
bool rule_adds_standard_header(const Rule *rule);

// Whether it stands for its rule in a list of them all.
bool rule_is_listed(const Rule *rule);

// The words after the kind of its search, if the search is of that kind.
TextList rule_search_for(const Rule *rule, const char *kind);

const char *rule_kind_name(Kind kind);
const char *rule_system(const Rule *rule); // NULL if it is for both
bool rule_changes_command(const Rule *rule);
bool rule_reads_source(const Rule *rule);
bool rule_serves(const Rule *rule, const Tool *tool);

#endif
