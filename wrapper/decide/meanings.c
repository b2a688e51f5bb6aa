// What a repair must not change on its way: the macros that configure the standard headers, and a shared class.
#include "decide/passes.h"

// An added header is read before the source, and so would miss the source's own _GNU_SOURCE or NDEBUG.
static void keep_leading_macros(Planner *planner) {
    const Facts *facts = planner->facts;
    const Rule *rule = NULL;
    for (size_t i = 0; !rule && i < planner->plan.count; i++)
        if (planner->plan.items[i].kind == FIX_INSERT && rule_adds_standard_header(planner->plan.items[i].rule))
            rule = planner->plan.items[i].rule;
    if (rule && !facts->leading_macros_read)
        planner_need(planner, (Need){.kind = NEED_LEADING_MACROS});
    else if (rule)
        planner_insert(planner, (Fix){.rule = rule, .implied = true}, facts->leading_macros);
}

// The project's other files keep the dialect that the build gives them.
static void keep_layouts(Planner *planner, const Command *given) {
    const Facts *facts = planner->facts;
    const Rule *rule = NULL;
    for (size_t i = 0; i < planner->plan.count; i++)
        if (argument_is(&planner->plan.items[i].with, "-std") && planner->plan.items[i].rule->error.count)
            rule = planner->plan.items[i].rule;
    const char *dialect = command_value(planner->command, "-std");
    if (!rule || !dialect || planner->phase == PHASE_PREPROCESS || text_equal(dialect, command_value(given, "-std")))
        return;
    if (!text_equal(facts->compared_dialect, dialect))
        planner_need(planner, (Need){.kind = NEED_LAYOUTS, .command = dialect});
    else if (facts->split_layout)
        planner_refuse(planner, rule->id,
                       text_format("%s: %s needs -std=%s, but this member of a class depends on the dialect, so files "
                                   "would disagree on its layout. Build the whole project with -std=%s",
                                   facts->split_layout, planner_place(planner, NULL), dialect, dialect));
}

void plan_keep_meanings(Planner *planner, const Command *given) {
    keep_leading_macros(planner);
    keep_layouts(planner, given);
}
