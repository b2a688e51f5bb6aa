// The planner's record of fixes, warnings and questions.
#include "decide/passes.h"

#include "base/memory.h"

void planner_start(Planner *planner, const Command *command, const Facts *facts) {
    *planner =
        (Planner){.plan = {.command = command_copy(command),
                           .refusal = command->refusal,
                           .age = facts->project_age ? *facts->project_age : age_of_command(command, facts->config),
                           .plain_arch = facts->toolkit->default_arch},
                  .facts = facts,
                  .toolkit = facts->toolkit,
                  .rules = &facts->config->rules,
                  .command = &planner->plan.command,
                  .phase = command_phase(command)};
    list_extend(&planner->packs, &facts->config->packs);
}

const Rule *planner_rule(const Planner *planner, const char *id) {
    const Rule *rule = rules_active(planner->rules, id);
    return rule && rule_serves(rule, planner->command->tool) ? rule : NULL;
}

void planner_fix(Planner *planner, Fix fix) {
    *APPEND(&planner->plan) = fix;
    if (fix.rule->dropped && !fix.implied)
        age_note_dropped(&planner->plan.age, fix.rule->dropped, text_format("the rule %s", fix.rule->id));
    fix_apply(&fix, &planner->plan.command, &planner->plan.environment);
}

void planner_remove(Planner *planner, Fix cause, size_t argument) {
    cause.kind = FIX_REMOVE;
    cause.argument = argument;
    cause.words = planner->command->items[argument].words;
    planner_fix(planner, cause);
}

void planner_remove_all(Planner *planner, Fix cause, const char *option) {
    for (size_t i = 0; i < planner->command->count; i++)
        if (argument_is(&planner->command->items[i], option))
            planner_remove(planner, cause, i);
}

void planner_replace(Planner *planner, Fix cause, size_t argument, Argument with) {
    cause.kind = FIX_REPLACE;
    cause.argument = argument;
    cause.words = planner->command->items[argument].words;
    cause.with = with;
    cause.with.edited = true;
    planner_fix(planner, cause);
}

void planner_insert(Planner *planner, Fix cause, TextList words) {
    const Tool *tool = planner->command->tool;
    Command more = command_of(tool, tool->from_nvcc(&words));
    bool leads = cause.with.leads;
    for (size_t i = 0; i < more.count; i++) {
        if (more.items[i].file_end || command_has(planner->command, &more.items[i]))
            continue;
        cause.kind = FIX_INSERT;
        cause.with = more.items[i];
        cause.with.edited = true;
        cause.with.leads = leads;
        planner_fix(planner, cause);
    }
}

void planner_step(Planner *planner, Fix cause, Step step) {
    cause.kind = FIX_STEP;
    cause.step = step;
    planner_fix(planner, cause);
}

bool planner_retarget(Planner *planner, const char *id, const char *from, const char *to) {
    const Rule *rule = planner_rule(planner, id);
    if (rule)
        planner_fix(planner, (Fix){.kind = FIX_TARGET, .rule = rule, .from = from, .to = to});
    return rule != NULL;
}

void planner_warn(Planner *planner, const char *id, const char *text) {
    const Rule *rule = rules_find(planner->rules, id);
    if (rule && (rule->state->active || rule->state->dormant))
        list_add_new(&planner->plan.warnings, text_format("%s [%s]", text, id));
}

void planner_refuse(Planner *planner, const char *id, const char *text) {
    const Rule *rule = rules_find(planner->rules, id);
    if (rule && (rule->state->active || rule->state->dormant) && !planner->plan.refusal)
        planner->plan.refusal = text_format("%s [%s]", text, id);
}

void planner_need(Planner *planner, Need need) {
    if (!planner->plan.need.kind)
        planner->plan.need = need;
}

void planner_watch(Planner *planner, const Rule *rule) {
    rule_list_add_new(&planner->plan.watched, rule);
}

// A safeguard changes a command that would have worked, and a pack reaches files that have no need of it.
bool planner_is_rewriting(const Planner *planner) {
    for (size_t i = 0; i < planner->plan.count; i++) {
        const Fix *fix = &planner->plan.items[i];
        const Rule *rule = fix->rule;
        bool restores_arguments = fix->kind <= FIX_INSERT && rule->kind == KIND_RESTORE && !rule->pack;
        if (!fix->implied && rule->about == ABOUT_CUDA &&
            (rule->dropped || fix->kind == FIX_TARGET || restores_arguments))
            return true;
    }
    return false;
}

bool planner_shows_age(const Planner *planner) {
    const Age *age = &planner->plan.age;
    return age->before && age->before <= planner->toolkit->version;
}

const Difference *planner_compare(Planner *planner, int asked, int used) {
    const Evidence *evidence = &planner->facts->evidence;
    for (size_t i = 0; i < evidence->comparisons.count; i++)
        if (evidence->comparisons.items[i].asked == asked && evidence->comparisons.items[i].used == used)
            return &evidence->comparisons.items[i].difference;
    planner_need(planner, (Need){.kind = NEED_COMPARISON, .arch = asked, .other = used});
    return NULL;
}

const char *planner_place(const Planner *planner, const Rule *rule) {
    const Facts *facts = planner->facts;
    if (rule) {
        size_t index = (size_t)(rule - planner->rules->items);
        bool exact = facts->evidence.preprocessed == ANSWERED_YES &&
                     facts->evidence.exact.sightings[index].used > facts->scan.sightings[index].used;
        const Sighting *sighting = exact ? &facts->evidence.exact.sightings[index] : &facts->scan.sightings[index];
        if (sighting->used)
            return text_format("%s:%d", sighting->file, sighting->line);
    }
    for (InputKind kind = INPUT_CUDA; kind <= INPUT_LINKED; kind++) {
        TextList inputs = command_inputs(planner->command, kind);
        if (inputs.count)
            return inputs.items[0];
    }
    return planner->command->tool->name;
}
