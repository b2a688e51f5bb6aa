// Whether a rule applies, or whose word is needed to be sure.
#include "decide/passes.h"

#include "base/memory.h"

bool rule_only_edits_headers(const Rule *rule) {
    return rule->headers.count && !rule_changes_command(rule) && rule_reads_source(rule);
}

bool rule_is_hidden(const Rule *rule) {
    return rule->dropped && rule->error.count && rule_only_edits_headers(rule);
}

bool rule_comes_with_pack(const Rule *rule) {
    return rule->pack &&
           (text_starts(list_join(&rule->add_first, " "), "-I") || rule->search || rule->search_paths.count);
}

static bool names_toolkit(const Command *command) {
    static const char *patterns[] = {"*cuda*", "*CUDA*", "*nvcc-shim*"};
    for (size_t i = 0; i < command->count; i++)
        if ((argument_is(&command->items[i], "-I") || argument_is(&command->items[i], "-isystem")) &&
            command->items[i].value &&
            text_matches_any(command->items[i].value, &(TextList){patterns, COUNT_OF(patterns)}))
            return true;
    return false;
}

// A call of gcc is scanned before its first try only where something suggests that it is worth the time.
bool rule_pays_for_scan(const Rule *rule, const Command *command, const Facts *facts) {
    if (rule->option.count || rule->header_has.count)
        return true;
    if (rule_needs_age(rule))
        return facts->config->written_for;
    return rule->kind != KIND_RESTORE && (facts->config->written_for || names_toolkit(command));
}

static bool age_fits(const Planner *planner, const Rule *rule) {
    if (rule_needs_age(rule) && !planner_shows_age(planner))
        return false;
    return (rule->kind == KIND_RESTORE && !rule_needs_age(rule)) || !age_follows(&planner->plan.age, rule->since);
}

static bool command_fits(const Planner *planner, const Rule *rule) {
    return age_fits(planner, rule) && !(rule->about == ABOUT_HOST && planner->facts->probe) &&
           rule_fits_headers(rule, planner->facts) &&
           rule_fits_options(rule, planner->command, &planner->facts->missing_libraries) &&
           rule_fits_facts(planner, rule);
}

static const Sighting *exact_sighting(const Planner *planner, const Rule *rule) {
    const Evidence *evidence = &planner->facts->evidence;
    return evidence->preprocessed == ANSWERED_YES ? &evidence->exact.sightings[rule - planner->rules->items] : NULL;
}

// The preprocessor decides what the scan left in doubt. A macro's name is gone from its text, so a sure sighting
// stands.
static Certainty settled(Certainty quick, const Certainty *exact) {
    return exact && quick != SURELY ? *exact : quick;
}

Certainty rule_suspicion(const Planner *planner, const Rule *rule) {
    if (!rule)
        return SURELY_NOT;
    const Sighting *quick = &planner->facts->scan.sightings[rule - planner->rules->items];
    const Sighting *exact = exact_sighting(planner, rule);
    Certainty parts[] = {
        rule_reads_source(rule) ? settled(quick->used, exact ? &exact->used : NULL) : SURELY,
        rule->source.also_uses.count ? settled(quick->also_used, exact ? &exact->also_used : NULL) : SURELY,
        (Certainty)(SURELY - settled(quick->excepted, exact ? &exact->excepted : NULL)),
    };
    Certainty least = parts[0] < parts[1] ? parts[0] : parts[1];
    return least < parts[2] ? least : parts[2];
}

static bool is_suspected(const Planner *planner, const Rule *rule) {
    const Sighting *quick = &planner->facts->scan.sightings[rule - planner->rules->items];
    const Sighting *exact = exact_sighting(planner, rule);
    return (!rule_reads_source(rule) || quick->used || (exact && exact->used)) &&
           (!rule->source.also_uses.count || quick->also_used || (exact && exact->also_used));
}

static RuleState judge_unsuspected(const Planner *planner, const Rule *rule, bool shown) {
    const Facts *facts = planner->facts;
    bool acts_first = rule_pays_for_scan(rule, planner->command, facts) && !rule->error.count && !rule->warning.count;
    bool may_be_missed = shown && (facts->scan.incomplete || facts->scan.pastes) && !facts->evidence.preprocessed;
    if (!facts->scanned)
        return (shown || acts_first || rule_comes_with_pack(rule)) && command_fits(planner, rule) ? RULE_UNREAD
                                                                                                  : RULE_IDLE;
    // The error may have come from a header that is not the project's.
    if (shown && rule_is_hidden(rule) && evidence_loses(&facts->evidence, BET_HIDING))
        return RULE_APPLIES;
    return may_be_missed && command_fits(planner, rule) ? RULE_IN_DOUBT : RULE_IDLE;
}

static RuleState judge_by_source(const Planner *planner, const Rule *rule) {
    Certainty fits = rule_suspicion(planner, rule);
    return fits == SURELY                                            ? RULE_APPLIES
           : fits == MAYBE && !planner->facts->evidence.preprocessed ? RULE_IN_DOUBT
                                                                     : RULE_IDLE;
}

// Only a try that the code's age dooms is skipped, and only for what the toolkit has dropped or cannot do: a library's
// names may be those of the project's own copy of it.
static bool is_foreseen(const Planner *planner, const Rule *rule) {
    const Age *age = &planner->plan.age;
    const Sighting *seen = &planner->facts->scan.sightings[rule - planner->rules->items];
    bool is_doomed = planner->doomed || (age->stated && age_predates(age, rule_release(rule)));
    if (!is_doomed || rule->hint || rule_only_edits_headers(rule) || (rule_changes_command(rule) && !rule->dropped) ||
        evidence_loses(&planner->facts->evidence, BET_FORECAST))
        return false;
    return (rule->foretold_by_use || seen->foretold == SURELY) && rule_suspicion(planner, rule) == SURELY;
}

static RuleState judge_at_any_age(const Planner *planner, const Rule *rule) {
    const Evidence *evidence = &planner->facts->evidence;
    // The shadow's headers serve a host compiler too, which shows where its source has been scanned.
    bool serves =
        rule_serves(rule, planner->command->tool) || (planner->facts->scanned && !rule->tools.count &&
                                                      rule_only_edits_headers(rule) && names_toolkit(planner->command));
    if (!(rule->state->active || rule->state->dormant) || !serves)
        return RULE_IDLE;
    bool waits = rule->error.count || rule->warning.count, shown = waits && evidence_shows(evidence, rule);
    bool pack_is_on = !rule->pack || list_has(&planner->packs, rule->pack);
    if (!pack_is_on && !waits)
        return RULE_IDLE;
    if (!is_suspected(planner, rule))
        return pack_is_on || shown ? judge_unsuspected(planner, rule, shown) : RULE_IDLE;
    // A rule that names nothing to look for must not keep the shim alive behind every compile.
    bool watches = rule_reads_source(rule) || rule->option.count || (rule->facts & FACT_RARE) || rule->header_has.count;
    bool with_pack = pack_is_on && rule_comes_with_pack(rule);
    if ((waits && !shown && !watches && !with_pack) || !command_fits(planner, rule))
        return RULE_IDLE;
    if (!waits)
        return judge_by_source(planner, rule);
    return shown || with_pack ? RULE_APPLIES : pack_is_on && is_foreseen(planner, rule) ? RULE_FORESEEN : RULE_WATCHING;
}

RuleState rule_judge(const Planner *planner, const Rule *rule) {
    RuleState state = judge_at_any_age(planner, rule);
    bool is_meaning = state >= RULE_FORESEEN && rule->kind == KIND_MEANING;
    return is_meaning && !age_predates(&planner->plan.age, rule->since) ? RULE_UNDECIDED : state;
}

bool rule_pursue(Planner *planner, const Rule *rule, RuleState state) {
    if (state == RULE_UNDECIDED && planner->phase > PHASE_PREPROCESS)
        planner_warn(
            planner, rule->id,
            text_format("%s: %s. This code may be from before that or after, and gets today's meaning. Say which "
                        "release it is for with nvcc-shim run --written-for RELEASE",
                        planner_place(planner, rule), rule->reason));
    if (state == RULE_WATCHING)
        planner_watch(planner, rule);
    if (state == RULE_UNREAD || state == RULE_IN_DOUBT)
        planner_need(planner, (Need){.kind = state == RULE_UNREAD ? NEED_SCAN : NEED_PREPROCESSOR});
    if (state == RULE_FORESEEN)
        planner->plan.bets |= BET_FORECAST;
    return state >= RULE_FORESEEN;
}

const Rule *rule_settle(Planner *planner, const char *id) {
    const Rule *rule = planner_rule(planner, id);
    return rule && rule_pursue(planner, rule, rule_judge(planner, rule)) ? rule : NULL;
}
