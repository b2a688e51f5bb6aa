#include "decide/passes.h"

#include "base/memory.h"
#include "command/lowering.h"
#include "config/version.h"

#include <string.h>

static void plan_host_compiler(Planner *planner) {
    const HostCompiler *host = &planner->facts->host;
    // nvcc checks the version in the headers of a CUDA source. A link often works as it is, and may need the new gcc's
    // libstdc++ for objects that it made; so only a failure changes the compiler there.
    bool compiles_cuda = host->too_new && !host->repeated && command_inputs(planner->command, INPUT_CUDA).count;
    const Rule *rule = host->too_new ? planner_rule(planner, RULE_HOST_COMPILER) : NULL;
    if (!rule)
        return;
    int newest = planner->toolkit->newest_gcc;
    if (!compiles_cuda && !evidence_shows(&planner->facts->evidence, rule)) {
        planner_watch(planner, rule);
    } else if (host->replacement) {
        planner_remove_all(planner, (Fix){.rule = rule}, "-ccbin");
        planner_insert(planner, (Fix){.rule = rule, .place = text_format("gcc %d", host->version)},
                       LIST("-ccbin", host->replacement));
    } else {
        planner_warn(
            planner, rule->id,
            text_format("gcc %d is too new for CUDA %s, and no older g++ was found. Install the package g++-%d, "
                        "or conda's gxx=%d",
                        host->version, version_name(planner->toolkit->version), newest, newest));
        planner->plan.hint = text_format("this installs a g++ for the toolkit, without root [%s]:\n    %s", rule->id,
                                         older_compiler_command(newest));
    }
}

static void plan_temporary_folder(Planner *planner) {
    const TextList *settings = &planner->facts->temporary_repair;
    const Rule *rule = settings->count ? planner_rule(planner, RULE_TEMPORARY_FOLDER) : NULL;
    for (size_t i = 0; rule && i < settings->count; i++) {
        const char *name = text_copy(settings->items[i], strcspn(settings->items[i], "="));
        planner_fix(
            planner,
            (Fix){.kind = FIX_VARIABLE, .rule = rule, .from = name, .to = settings->items[i] + strlen(name) + 1});
    }
}

static void plan_zeros(Planner *planner) {
    const Rule *rule = rule_settle(planner, RULE_POINTER_ZERO);
    Findings lines = evidence_of(&planner->facts->evidence, rule);
    for (size_t i = 0; i < lines.count; i++)
        if (lines.items[i].place)
            planner_step(planner, (Fix){.rule = rule, .place = lines.items[i].place}, STEP_ZEROS);
}

// Another source of the same command may define the function, so no header for all of them can declare it.
static void plan_declarations(Planner *planner) {
    const Rule *rule = rule_settle(planner, RULE_UNDECLARED_POINTER);
    Findings calls = evidence_of(&planner->facts->evidence, rule);
    for (size_t i = 0; i < calls.count; i++)
        if (calls.items[i].place)
            planner_step(planner, (Fix){.rule = rule, .to = calls.items[i].name, .place = calls.items[i].place},
                         STEP_DECLARE);
}

static bool has_only_dropped_targets(const Planner *planner) {
    TargetList asked = request_read(planner->command).targets;
    for (size_t i = 0; i < asked.count; i++)
        if (asked.items[i].from.number >= toolkit_lowest(planner->toolkit))
            return false;
    return asked.count > 0;
}

static void turn_on_packs(Planner *planner) {
    for (size_t i = 0; planner->facts->evidence.findings.count && i < planner->rules->count; i++) {
        const Rule *rule = &planner->rules->items[i];
        if (rule->state->dormant && rule->error.count && rule_pursue(planner, rule, rule_judge(planner, rule)))
            list_add_new(&planner->packs, rule->pack);
    }
}

// The command already holds them, since the facts were gathered from it.
static void note_moved_paths(Planner *planner) {
    const TextList *moved = &planner->facts->moved;
    for (size_t i = 0; i + 1 < moved->count; i += 2) {
        bool is_package = strstr(moved->items[i], "-packages/tensorflow") != NULL;
        const Rule *rule = rules_active(planner->rules, is_package ? RULE_TENSORFLOW_FOLDER : RULE_MAKEFILE_TOOLKIT);
        if (rule)
            planner_fix(planner,
                        (Fix){.kind = FIX_PATH, .rule = rule, .from = moved->items[i], .to = moved->items[i + 1]});
    }
}

Plan plan_make(const Command *command, const Facts *facts) {
    Planner planner;
    planner_start(&planner, command, facts);
    note_moved_paths(&planner);
    if (command->unparsable || planner.phase == PHASE_QUERY || lowering_is_in(command))
        return planner.plan;
    bool is_nvcc = command->tool == &tool_nvcc;
    planner.doomed = is_nvcc && has_only_dropped_targets(&planner);
    turn_on_packs(&planner);
    if (is_nvcc) {
        plan_paths(&planner);
        plan_temporary_folder(&planner);
        plan_encodings(&planner);
    }
    plan_rules(&planner, false);
    plan_zeros(&planner);
    plan_declarations(&planner);
    plan_host_link(&planner);
    if (is_nvcc) {
        plan_host_compiler(&planner);
        plan_device_launches(&planner);
    }
    if (is_nvcc && !facts->asks_of_targets)
        plan_architectures(&planner);
    plan_rules(&planner, true);
    plan_keep_meanings(&planner, command);
    plan_device_waits(&planner);
    return planner.plan;
}

const Fix *plan_step(const Plan *plan, Step step) {
    for (size_t i = 0; i < plan->count; i++)
        if (plan->items[i].kind == FIX_STEP && plan->items[i].step == step)
            return &plan->items[i];
    return NULL;
}

RuleList plan_repairs(const Plan *plan) {
    RuleList rules = {0};
    TextList ids = {0};
    for (size_t i = 0; i < plan->count; i++) {
        const Rule *rule = plan->items[i].rule;
        if (plan->items[i].implied || list_has(&ids, rule->id))
            continue;
        list_add(&ids, rule->id);
        rule_list_add_new(&rules, rule);
    }
    return rules;
}

const char *plan_words(const Plan *plan, const Rule *rule) {
    TextList parts = {0};
    for (size_t i = 0; i < plan->count; i++)
        if (text_equal(plan->items[i].rule->id, rule->id) && !plan->items[i].implied)
            list_add_new(&parts, fix_words(&plan->items[i]));
    return list_join(&parts, "; ");
}

bool plan_may_use_restored(const Facts *facts, bool hidden) {
    const RuleSet *rules = &facts->config->rules;
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        if (rule->state->active && (hidden ? rule_is_hidden(rule) : rule->headers.count > 0) &&
            (facts->scan.sightings[i].used || evidence_shows(&facts->evidence, rule)))
            return true;
    }
    return false;
}

bool plan_may_act_first(const Command *command, const Facts *facts) {
    const Config *config = facts->config;
    for (size_t i = 0; i < config->rules.count; i++) {
        const Rule *rule = &config->rules.items[i];
        if (!rule->tools.count || !rule_serves(rule, command->tool))
            continue;
        bool in_pack = rule->pack && list_has(&config->packs, rule->pack);
        bool waits = rule->error.count || rule->warning.count || (rule->pack && !in_pack);
        if ((waits ? in_pack && rule_comes_with_pack(rule)
                   : rule_pays_for_scan(rule, command, facts) ||
                         (!rule_reads_source(rule) && rule_changes_command(rule))) &&
            rule_fits_headers(rule, facts) && rule_fits_options(rule, command, &(TextList){0}))
            return true;
    }
    return false;
}

const char *plan_hint(const Plan *plan, const Facts *facts, const char *output) {
    Facts last = *facts;
    last.evidence.findings = findings_in(&facts->config->rules, plan->command.tool, output, true);
    last.evidence.preprocessed = facts->evidence.preprocessed ? facts->evidence.preprocessed : ANSWERED_NO;
    Planner planner;
    planner_start(&planner, &plan->command, &last);
    for (size_t i = 0; i < planner.rules->count; i++) {
        const Rule *rule = &planner.rules->items[i];
        if (rule->hint && evidence_shows(&last.evidence, rule) && rule_judge(&planner, rule) == RULE_APPLIES)
            return text_format("%s: %s [%s]%s%s", planner_place(&planner, rule), rule->hint, rule->id,
                               rule->install ? ":\n    " : "", rule->install ? rule->install : "");
    }
    return plan->hint;
}
