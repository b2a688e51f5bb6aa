// What the passes of the plan share.
#ifndef PLAN_PASSES_H
#define PLAN_PASSES_H

#include "plan/plan.h"

typedef struct {
    Plan plan;
    const Facts *facts;
    const Toolkit *toolkit;
    const RuleSet *rules;
    Phase phase;
    bool in_lockstep;                    // pre-7.0 code is built, and may run on a later GPU
    int lowest_allowed, highest_allowed; // architectures, as device-side launches bound them; 0 for no bound
} Planner;

// The rule with this id if it is active, else NULL.
const Rule *planner_rule(const Planner *planner, const char *id);

// Records an edit under that rule. False, and nothing recorded, if the rule is off.
bool planner_edit(Planner *planner, const char *id, const char *detail);
void planner_warn(Planner *planner, const char *id, const char *text);
void planner_refuse(Planner *planner, const char *id, const char *text);
void planner_need(Planner *planner, Need need);

// Whether a rule that is not incidental has edited the command.
bool planner_repaired(const Planner *planner);

// "file:line" of what the rule found, or else the first source.
const char *planner_place(const Planner *planner, const Rule *rule);

typedef enum {
    RULE_IDLE,
    RULE_WATCHING, // only a failed compile can tell
    RULE_IN_DOUBT, // only the preprocessor can tell
    RULE_APPLIES,
} RuleState;

RuleState rule_judge(const Planner *planner, const Rule *rule);

// Judges a rule that C code acts on, and arranges for what is needed to be sure. NULL unless it applies.
const Rule *rule_settle(Planner *planner, const char *id);
Certainty rule_suspicion(const Planner *planner, const char *id);

// Whether that argument, or that item of its list, is one that the rule names.
bool rule_names_option(const Rule *rule, const Argument *argument);
bool rule_names_value(const Planner *planner, const Rule *rule, const char *value);

// The passes, in their order.
void plan_encodings(Planner *planner);
void plan_rules(Planner *planner, bool after_repairs);
void plan_windows(Planner *planner);
void plan_host_compiler(Planner *planner);
void plan_device_launches(Planner *planner);
void plan_architectures(Planner *planner);

// Counts as repairs the header rules whose use is in doubt, since that can change the architectures.
void plan_doubtful_headers(Planner *planner);

#endif
