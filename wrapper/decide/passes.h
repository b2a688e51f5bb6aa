// What the passes of the plan share.
#ifndef DECIDE_PASSES_H
#define DECIDE_PASSES_H

#include "decide/plan.h"

typedef struct {
    Plan plan;
    const Facts *facts;
    const Toolkit *toolkit;
    const RuleSet *rules;
    const Command *command; // as the fixes so far have left it
    Phase phase;
    TextList packs;   // that are on for this call
    bool doomed;      // the toolkit has none of the targets, so no guess can spoil a command that works
    bool in_lockstep; // pre-7.0 code is built, and may run on a later GPU
    int lowest_allowed, highest_allowed; // architectures, as device-side launches bound them; 0 for no bound
    const Rule *wait_to_omit;            // the rule that found a cudaDeviceSynchronize() which no runtime can serve
} Planner;

void planner_start(Planner *planner, const Command *command, const Facts *facts);

// The rule with this id if it is active and serves the tool, else NULL.
const Rule *planner_rule(const Planner *planner, const char *id);

// These record fixes. `cause` has the rule, and perhaps `place` and `implied`.
void planner_fix(Planner *planner, Fix fix);
void planner_remove(Planner *planner, Fix cause, size_t argument);
void planner_remove_all(Planner *planner, Fix cause, const char *option);
void planner_replace(Planner *planner, Fix cause, size_t argument, Argument with);
void planner_step(Planner *planner, Fix cause, Step step);

// Adds those of the arguments, spelled as for nvcc, that the command lacks. `cause.with.leads` puts them first.
void planner_insert(Planner *planner, Fix cause, TextList words);

// False, and nothing recorded, if the rule is off.
bool planner_retarget(Planner *planner, const char *id, const char *from, const char *to);
void planner_warn(Planner *planner, const char *id, const char *text);
void planner_refuse(Planner *planner, const char *id, const char *text);
void planner_need(Planner *planner, Need need);
void planner_watch(Planner *planner, const Rule *rule);

// Whether the command is being changed because CUDA has changed.
bool planner_is_rewriting(const Planner *planner);

// Whether the code is known to be for an earlier release than the toolkit.
bool planner_shows_age(const Planner *planner);

// How the project's code differs between two architectures. NULL until that is known.
const Difference *planner_compare(Planner *planner, int asked, int used);

// "file:line" of what the rule found, or else the first source.
const char *planner_place(const Planner *planner, const Rule *rule);

typedef enum {
    RULE_IDLE,
    RULE_WATCHING,  // only the compiler's output can tell
    RULE_UNREAD,    // the source must be scanned first
    RULE_IN_DOUBT,  // only the preprocessor can tell
    RULE_UNDECIDED, // it keeps an old meaning, and the code may be of either age
    RULE_FORESEEN,  // the scan is sure that its error would come
    RULE_APPLIES,
} RuleState;

RuleState rule_judge(const Planner *planner, const Rule *rule);

// Arranges for what is needed to be sure of a rule in that state, and gives whether it applies.
bool rule_pursue(Planner *planner, const Rule *rule, RuleState state);

// Both, for a rule that C code acts on. NULL unless it applies.
const Rule *rule_settle(Planner *planner, const char *id);
Certainty rule_suspicion(const Planner *planner, const Rule *rule);

// Whether it only edits headers, and the compiler's error, with its names hidden, shows that they are needed.
bool rule_is_hidden(const Rule *rule);
bool rule_only_edits_headers(const Rule *rule);
bool rule_pays_for_scan(const Rule *rule, const Command *command, const Facts *facts);

// Whether it acts as soon as its pack is on, and its `error` only turns that on.
bool rule_comes_with_pack(const Rule *rule);

bool rule_fits_facts(const Planner *planner, const Rule *rule);

// The conditions that the command alone decides.
bool rule_fits_options(const Rule *rule, const Command *command, const TextList *missing_libraries);
bool rule_fits_headers(const Rule *rule, const Facts *facts);

// Whether that argument, or that item of its list, is one that the rule names.
bool rule_names_option(const Rule *rule, const Argument *argument);
bool rule_names_value(const Rule *rule, const char *value, const TextList *missing_libraries);

// The passes, in their order.
void plan_paths(Planner *planner);
void plan_encodings(Planner *planner);
void plan_rules(Planner *planner, bool after_repairs);
void plan_keep_meanings(Planner *planner, const Command *given);
void plan_host_link(Planner *planner);
void plan_device_launches(Planner *planner);
void plan_architectures(Planner *planner);
void plan_device_waits(Planner *planner);

#endif
