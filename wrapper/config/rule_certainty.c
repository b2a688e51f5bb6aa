// How sure the shim must be that a rule applies, and what it may conclude from that.
#include "config/rule_keys.h"

#include "source/pattern.h"

const Field rule_certainty_keys[] = {
    RULE_KEY("error", FIELD_TEXTS, error),
    RULE_KEY("warning", FIELD_TEXTS, warning),
    RULE_KEY("forecast", FIELD_TEXTS, forecast),
    RULE_KEY("build-text", FIELD_TEXTS, build_text),
    RULE_KEY("eager", FIELD_FLAG, eager),
    RULE_KEY("tentative", FIELD_FLAG, tentative),
    RULE_KEY("incidental", FIELD_FLAG, incidental),
    RULE_KEY("old-code", FIELD_FLAG, old_code),
    {0},
};

void rule_read_certainty(Document *document, const Node *where, const Rule *rule) {
    if (rule->hint && !rule->error.count)
        document_fault(document, where, "rule '%s' has a hint for no error; add 'error'", rule->id);
    for (size_t i = 0; i < rule->forecast.count; i++)
        if (!pattern_is_valid(rule->forecast.items[i]))
            document_fault(document, where, "'%s' is not a token pattern; start it with a name",
                           rule->forecast.items[i]);
    if (rule->install && !rule->hint)
        document_fault(document, where, "rule '%s' does not say what is missing; add 'hint'", rule->id);
    if (rule->old_code && rule->incidental)
        document_fault(document, where, "rule '%s' cannot be both 'old-code' and 'incidental'; keep one", rule->id);
}
