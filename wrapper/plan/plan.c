#include "plan/passes.h"

#include "base/memory.h"
#include "command/lowering.h"
#include "config/version.h"

const Rule *planner_rule(const Planner *planner, const char *id) {
    const Rule *rule = rules_find(planner->rules, id);
    return rule && rule->active ? rule : NULL;
}

bool planner_edit(Planner *planner, const char *id, const char *detail) {
    const Rule *rule = planner_rule(planner, id);
    if (!rule)
        return false;
    for (size_t i = 0; i < planner->plan.count; i++) {
        Edit *edit = &planner->plan.items[i];
        if (edit->rule != rule)
            continue;
        TextList parts = text_split(edit->detail, ";");
        if (detail && !list_has(&parts, detail) && !list_has(&parts, text_format(" %s", detail)))
            edit->detail = edit->detail ? text_format("%s; %s", edit->detail, detail) : detail;
        return true;
    }
    *APPEND(&planner->plan) = (Edit){rule, detail};
    return true;
}

void planner_warn(Planner *planner, const char *id, const char *text) {
    if (planner_rule(planner, id))
        list_add_new(&planner->plan.warnings, text_format("%s [%s]", text, id));
}

void planner_refuse(Planner *planner, const char *id, const char *text) {
    if (planner_rule(planner, id) && !planner->plan.refusal)
        planner->plan.refusal = text_format("%s [%s]", text, id);
}

void planner_need(Planner *planner, Need need) {
    if (!planner->plan.need)
        planner->plan.need = need;
}

bool planner_repaired(const Planner *planner) {
    for (size_t i = 0; i < planner->plan.count; i++)
        if (!planner->plan.items[i].rule->incidental)
            return true;
    return false;
}

const char *planner_place(const Planner *planner, const Rule *rule) {
    const Facts *facts = planner->facts;
    if (rule) {
        size_t index = (size_t)(rule - planner->rules->items);
        bool exact = facts->preprocessed == ANSWERED_YES &&
                     facts->exact.sightings[index].used > facts->scan.sightings[index].used;
        const Sighting *sighting = exact ? &facts->exact.sightings[index] : &facts->scan.sightings[index];
        if (sighting->used)
            return text_format("%s:%d", sighting->file, sighting->line);
    }
    for (InputKind kind = INPUT_CUDA; kind <= INPUT_LINKED; kind++) {
        TextList inputs = command_inputs(&planner->plan.command, kind);
        if (inputs.count)
            return inputs.items[0];
    }
    return "nvcc";
}

// nvcc checks the version in the headers of a CUDA source. A link often works as it is, and may need the new gcc's
// libstdc++ for objects that it made; so only a failure changes the compiler there.
static bool needs_older_compiler(Planner *planner) {
    if (command_inputs(&planner->plan.command, INPUT_CUDA).count)
        return true;
    TextList signs = LIST("unsupported GNU version", planner->facts->host.replacement ? "undefined reference" : NULL);
    planner->plan.watching = true;
    return text_line_holding(buffer_text(&planner->facts->failures), &signs);
}

void plan_host_compiler(Planner *planner) {
    const HostCompiler *host = &planner->facts->host;
    if (!host->too_new || !planner_rule(planner, "host-compiler") || !needs_older_compiler(planner))
        return;
    int newest = planner->toolkit->newest_gcc;
    if (!host->replacement)
        planner_warn(
            planner, "host-compiler",
            text_format("gcc %d is too new for CUDA %s, and no older g++ was found. Install the package g++-%d, "
                        "or conda's gxx=%d",
                        host->version, version_name(planner->toolkit->version), newest, newest));
    else if (planner_edit(planner, "host-compiler",
                          text_format("%s in place of gcc %d", host->replacement, host->version)))
        command_add(&planner->plan.command, &(TextList){(const char *[]){"-ccbin", host->replacement}, 2});
}

static void plan_surroundings(Planner *planner) {
    Command *command = &planner->plan.command;
    const TextList *temporary = &planner->facts->temporary_repair;
    if (temporary->count && planner_edit(planner, "temporary-folder", temporary->items[0]))
        list_extend(&planner->plan.environment, temporary);
    if (command->marked_file && planner_edit(planner, "options-file-mark", NULL))
        for (size_t i = 0; i < command->count; i++)
            command->items[i].edited |= command->items[i].file_end > 0;
}

static Planner planner_for(const Command *command, const Facts *facts) {
    return (Planner){.plan = {.command = command_copy(command),
                              .refusal = command->refusal,
                              .plain_arch = facts->toolkit->default_arch},
                     .facts = facts,
                     .toolkit = facts->toolkit,
                     .rules = &facts->config->rules,
                     .phase = command_phase(command)};
}

Plan plan_make(const Command *command, const Facts *facts) {
    Planner planner = planner_for(command, facts);
    if (command->unparsable || planner.phase == PHASE_QUERY || lowering_is_in(command))
        return planner.plan;
    plan_surroundings(&planner);
    plan_encodings(&planner);
    plan_rules(&planner, false);
    if (OS_WINDOWS)
        plan_windows(&planner);
    plan_host_compiler(&planner);
    plan_device_launches(&planner);
    plan_architectures(&planner);
    plan_rules(&planner, true);
    planner.plan.watching |= facts->scan.incomplete;
    return planner.plan;
}

const char *plan_hint(const Plan *plan, const Facts *facts, const char *output) {
    Facts last = *facts;
    last.failures = (Buffer){0};
    buffer_add_text(&last.failures, output);
    Planner planner = planner_for(&plan->command, &last);
    for (size_t i = 0; i < planner.rules->count; i++) {
        const Rule *rule = &planner.rules->items[i];
        if (rule->hint && rule_judge(&planner, rule) == RULE_APPLIES)
            return text_format("%s: %s [%s]", planner_place(&planner, rule), rule->hint, rule->id);
    }
    return plan->hint;
}
