// The planner's record of edits, warnings and questions.
#include "plan/passes.h"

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

void planner_edit(Planner *planner, Edit edit) {
    *APPEND(&planner->plan) = edit;
    if (edit.rule->old_code && !edit.implied)
        age_note_dropped(&planner->plan.age, edit.rule->since ? edit.rule->since : planner->toolkit->version,
                         text_format("the rule %s", edit.rule->id));
    edit_apply(&edit, &planner->plan.command, &planner->plan.environment);
}

void planner_remove(Planner *planner, Edit cause, size_t argument) {
    cause.kind = EDIT_REMOVE;
    cause.argument = argument;
    cause.words = planner->command->items[argument].words;
    planner_edit(planner, cause);
}

void planner_remove_all(Planner *planner, Edit cause, const char *option) {
    for (size_t i = 0; i < planner->command->count; i++)
        if (argument_is(&planner->command->items[i], option))
            planner_remove(planner, cause, i);
}

void planner_replace(Planner *planner, Edit cause, size_t argument, Argument with) {
    cause.kind = EDIT_REPLACE;
    cause.argument = argument;
    cause.words = planner->command->items[argument].words;
    cause.with = with;
    cause.with.edited = true;
    planner_edit(planner, cause);
}

void planner_insert(Planner *planner, Edit cause, TextList words) {
    const Tool *tool = planner->command->tool;
    Command more = command_of(tool, tool->from_nvcc(&words));
    bool leads = cause.with.leads;
    for (size_t i = 0; i < more.count; i++) {
        if (more.items[i].file_end || command_has(planner->command, &more.items[i]))
            continue;
        cause.kind = EDIT_INSERT;
        cause.with = more.items[i];
        cause.with.edited = true;
        cause.with.leads = leads;
        planner_edit(planner, cause);
    }
}

void planner_step(Planner *planner, Edit cause, Step step) {
    cause.kind = EDIT_STEP;
    cause.step = step;
    planner_edit(planner, cause);
}

bool planner_retarget(Planner *planner, const char *id, const char *from, const char *to) {
    const Rule *rule = planner_rule(planner, id);
    if (rule)
        planner_edit(planner, (Edit){.kind = EDIT_TARGET, .rule = rule, .from = from, .to = to});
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
    RuleList *watched = &planner->plan.watched;
    for (size_t i = 0; i < watched->count; i++)
        if (watched->items[i] == rule)
            return;
    *APPEND(watched) = rule; // NOLINT(bugprone-sizeof-expression): the items are pointers
}

bool planner_repaired(const Planner *planner) {
    for (size_t i = 0; i < planner->plan.count; i++)
        if (!planner->plan.items[i].implied && !planner->plan.items[i].rule->incidental)
            return true;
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
