// The plan: from a command, rules and facts to a list of fixes. Nothing in this folder does any I/O.
#ifndef DECIDE_PLAN_H
#define DECIDE_PLAN_H

#include "decide/age.h"
#include "decide/fix.h"
#include "decide/facts.h"

// A costly fact that the plan could not do without. The caller gathers it and plans again.
typedef struct {
    enum {
        NEED_NOTHING,
        NEED_SCAN,
        NEED_PREPROCESSOR,
        NEED_LOWERING_TRIAL,
        NEED_COMPARISON,    // of `arch` with `other`
        NEED_OLDER_TOOLKIT, // for the GPU `arch`
        NEED_SYMBOLS,
        NEED_LEADING_MACROS,
        NEED_LAYOUTS,    // under the given dialect and the planned one, which is `command`
        NEED_SEARCH,     // of `rule`
        NEED_WAIT_PROOF, // for the planned command, whose words are `command`
    } kind;
    int arch, other;
    const char *command;
    const Rule *rule;
} Need;

typedef struct {
    Fix *items;
    size_t count;
    TextList warnings;
    const char *refusal;
    const char *hint; // for when the build fails in the end
    RuleList watched; // the source or the command suggests them, and only the compiler's output can tell
    unsigned bets;
    Need need;
    Age age;

    // What the fixes come to.
    Command command;
    TextList environment;
    TargetList targets;
    int plain_arch; // the highest virtual architecture, before any lockstep
} Plan;

Plan plan_make(const Command *command, const Facts *facts);

// The first fix that adds this step, or NULL.
const Fix *plan_step(const Plan *plan, Step step);

// The rules that repair the command, each once.
RuleList plan_repairs(const Plan *plan);

// What that rule does in the plan.
const char *plan_words(const Plan *plan, const Rule *rule);

// Whether the source may use a name that the shadow's headers restore; with `hidden`, one that BET_HIDING hides.
bool plan_may_use_restored(const Facts *facts, bool hidden);

// Whether a host compiler's command can need a repair before it has failed. The rules need not be activated.
bool plan_may_act_first(const Command *command, const Facts *facts);

// The one hint for a compile that failed with this output, or NULL.
const char *plan_hint(const Plan *plan, const Facts *facts, const char *output);

#endif
