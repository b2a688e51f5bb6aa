// Format 1, in which release 0.1.0 read its users' rules and the ids that they switched off. Nothing else knows it.
#ifndef CONFIG_MIGRATION_H
#define CONFIG_MIGRATION_H

#include "config/document.h"
#include "config/rules.h"

// Adds the rule at `item`, with the meaning that it had. Faults go to the document.
void migration_read_rule(RuleSet *rules, Document *document, const Node *item);

// For each id of a rule that has become part of another: switches that part off, and takes the id from the list.
void migration_disable(RuleSet *rules, TextList *disabled);

#endif
