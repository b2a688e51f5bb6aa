// Paths as nvcc.exe sees them, through a code page. apply/substitutes.h finds the other names.
#include "decide/passes.h"

#include <string.h>

// No Windows name holds a question mark, but for the \\?\ that starts an extended path.
static bool is_damaged(const char *path) {
    const char *mark = strchr(path, '?');
    return mark && (mark - path < 2 || !text_starts(mark - 2, "\\\\?\\") || strchr(mark + 1, '?'));
}

static void check_path(Planner *planner, const char *path) {
    int page = planner->facts->code_page.number;
    if (is_damaged(path))
        planner_warn(planner, RULE_DAMAGED_PATH,
                     text_format("%s: the program that called nvcc turned characters outside its code page into '?', "
                                 "and they cannot be recovered. Rename the folder or file, map the folder to a drive "
                                 "with subst, or turn on UTF-8 in Windows's system locale",
                                 path));
    else if (!os_fits_code_page(path))
        planner_warn(planner, RULE_UNREACHABLE_PATH,
                     text_format("%s: nvcc cannot spell this in code page %d, and it is missing or has no other name. "
                                 "Rename the folder or file, or map the folder to a drive with subst",
                                 path, page));
}

static void use_substitutes(Planner *planner) {
    const Substitutes *substitutes = &planner->facts->substitutes;
    size_t given = planner->command->count;
    Fix spelling = {.implied = true};
    for (size_t i = 0; i < substitutes->count; i++) {
        const Substitute *substitute = &substitutes->items[i];
        spelling.rule = planner_rule(planner, substitute->rule);
        planner_fix(planner,
                    (Fix){.kind = FIX_PATH, .rule = spelling.rule, .from = substitute->path, .to = substitute->name});
        if (substitute->argument && substitutes->command.items[substitute->argument - 1].edited)
            planner_replace(planner, spelling, substitute->argument - 1,
                            substitutes->command.items[substitute->argument - 1]);
    }
    spelling.with.leads = true;
    for (size_t i = given; i < substitutes->command.count; i++)
        planner_insert(planner, spelling, substitutes->command.items[i].words);
}

void plan_paths(Planner *planner) {
    if (!OS_WINDOWS)
        return;
    use_substitutes(planner);
    for (size_t i = 0; i < planner->command->count; i++) {
        const Argument *argument = &planner->command->items[i];
        bool is_path = argument->option ? argument->option->traits & OPTION_PATH : !argument->name;
        if (is_path && argument->value && !argument->file_end)
            check_path(planner, argument->value);
    }
}
