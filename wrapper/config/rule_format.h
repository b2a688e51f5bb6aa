// Rules as files spell them. docs/writing-rules.md is the reference.
#ifndef CONFIG_RULE_FORMAT_H
#define CONFIG_RULE_FORMAT_H

#include "config/document.h"
#include "config/rules.h"

// Reads a top-level key of a file and its value; false if it is not about rules. Faults go to the document.
bool rules_read_key(RuleSet *rules, Document *document, const Node *key);

extern const Field header_keys[];

// --- The parts of that, which the migration shares. ---

// A rule as it is read, with the values that are still to be interpreted.
typedef struct {
    Rule rule;
    const char *kind, *about, *since, *dropped;
    TextList facts, forecast, drop, tried;
    const Node *when, *any, *unless, *effects, *headers, *search_path, *rewrite;
} RuleRecord;

// A RuleRecord starts with its rule.
#define RULE_KEY(name, type, member) FIELD(Rule, name, type, member)
#define RECORD_KEY(name, type, member) FIELD(RuleRecord, name, type, member)

// Interprets and checks the record of the rule at `where`.
void rule_interpret(Document *document, const Node *where, RuleRecord *record);

// Refuses a rule whose parts contradict each other.
void rule_check_sense(Document *document, const Node *where, const Rule *rule);

#endif
