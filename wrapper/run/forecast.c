#include "run/forecast.h"

#include "base/memory.h"
#include "call/job.h"
#include "decide/passes.h"
#include "observe/searches.h"
#include "run/needs.h"

// The files that show the same things get the same plan.
typedef struct {
    Scan scan;
    bool may_be_cuda, is_source; // a header may be part of a CUDA file, but only a source has targets
    struct {
        Sighting *items; // for each file in turn, those of its sightings that are not empty
        size_t count;
    } places;
    TextList files;
} Group;

typedef struct {
    Forecast forecast;
    Setup *setup;
    const RuleSet *rules;
    Group *items;
    size_t count;
    TextSet groups; // by what their files show, to an index plus one
    TextList included, words;
    TextList uninstalled; // the rules whose headers are missing
    bool *also_used;      // for each rule: by a header, which any file may include
    bool is_old;          // so code under an #if is taken to be compiled
} Surveyor;

Item *items_note(Items *items, const Rule *rule, const char *text, const char *place) {
    Item *item = items->items;
    while (item < items->items + items->count && (!rule || !item->rule || !text_equal(item->rule->id, rule->id)))
        item++;
    if (item == items->items + items->count)
        *(item = APPEND(items)) = (Item){.rule = rule, .text = text};
    if (place && (!item->places.count || !text_equal(item->places.items[item->places.count - 1], place)))
        list_add(&item->places, place);
    return item;
}

static Queries queries_for(const RuleSet *rules) {
    Queries queries = rules_queries(rules);
    for (size_t i = 0; i < queries.count; i++) {
        const Rule *rule = &rules->items[i];
        // What a host compiler will object to cannot be told by reading.
        if (rule->about == ABOUT_HOST ||
            (rule->error.count && !rule->foretold_by_use && !rule->source.forecast.count)) {
            queries.items[i].patterns = NULL;
        } else if (queries.items[i].patterns && rule->source.forecast.count) {
            Patterns *patterns = memory_zeroed(1, sizeof *patterns);
            patterns->uses = rule->source.forecast;
            queries.items[i].patterns = patterns;
        }
        queries.items[i].foreign_headers |= rule->hint != NULL;
    }
    return queries;
}

static void add_to_group(Surveyor *surveyor, const Scan *scan, const char *path) {
    size_t count = surveyor->rules->count;
    bool is_source = text_ends(path, ".cu") || strstr(path_name(path), ".cu.");
    bool is_cuda = is_source || text_ends(path, "h") || text_ends(path, "hpp");
    Buffer key = {0};
    buffer_add_char(&key, (char)(is_cuda + 2 * is_source + 4 * scan->includes_thrust));
    for (size_t i = 0; i < count; i++) {
        const Sighting *seen = &scan->sightings[i];
        surveyor->also_used[i] |= seen->also_used && is_cuda && !is_source;
        if (seen->used)
            buffer_format(&key, "%zu:%d%d%d ", i, seen->used, seen->also_used, seen->excepted);
    }
    if (!surveyor->items || !textset_get(&surveyor->groups, key.data, key.size)) {
        Scan own = {.sightings = memory_zeroed(count, sizeof(Sighting)), .includes_thrust = scan->includes_thrust};
        memcpy(own.sightings, scan->sightings, count * sizeof(Sighting));
        *APPEND(surveyor) = (Group){.scan = own, .may_be_cuda = is_cuda, .is_source = is_source};
        textset_put(&surveyor->groups, key.data, key.size, (int)surveyor->count);
    }
    Group *group = &surveyor->items[textset_get(&surveyor->groups, key.data, key.size) - 1];
    list_add(&group->files, path);
    for (size_t i = 0; i < count; i++)
        if (scan->sightings[i].used)
            *APPEND(&group->places) = scan->sightings[i];
    buffer_free(&key);
}

// Headers come first, since their macros hide names from the sources.
static void read_sources(Surveyor *surveyor) {
    Forecast *forecast = &surveyor->forecast;
    Queries queries = queries_for(surveyor->rules);
    surveyor->also_used = memory_zeroed(queries.count, sizeof(bool));
    ScanRequest request = {.defined = LIST("__NVCC__", "__CUDACC__", "__cplusplus"),
                           .decoding = {true, surveyor->setup->config.source_code_page}};
    Scanner *scanner = scan_start_tree(&request, &queries, &forecast->tree.own_headers, &surveyor->included);
    TextList paths = {0};
    list_extend(&paths, &forecast->tree.headers);
    list_extend(&paths, &forecast->tree.sources);
    for (size_t i = 0; i < paths.count; i++) {
        const Scan *scan = scan_tree_file(scanner, paths.items[i]);
        if (scan->files.count)
            add_to_group(surveyor, scan, paths.items[i]);
        else if (scan->incomplete)
            list_add(&forecast->unread, paths.items[i]);
    }
}

// A tree has several dialects as a rule, and the oldest is the one that needs repair.
static TextList command_words(const BuildFiles *build) {
    TextList words = LIST("-c"), dialects = LIST("*++98", "*++03", "*++0x", "*++11", "*++14");
    for (size_t i = 0; i < build->targets.count; i++) {
        int number = text_number(build->targets.items[i].text + strlen("sm_"), NULL);
        list_add(&words, text_format("-gencode=arch=compute_%d,code=sm_%d", number == 21 ? 20 : number, number));
    }
    bool has_dialect = false;
    for (size_t i = 0; i < build->options.count; i++) {
        const char *option = build->options.items[i].text;
        if (!strstr(option, "-std") || (!has_dialect && (has_dialect = text_matches_any(option, &dialects))))
            list_add(&words, text_equal(option, "-fPIC") ? "-Xcompiler=-fPIC" : option);
    }
    return words;
}

static bool is_sure(const Sighting *seen, const Rule *rule) {
    return seen->used == SURELY && !seen->excepted &&
           (!rule->source.also_uses.count || seen->also_used || !rule->foretold_by_use);
}

static void find_age(Surveyor *surveyor) {
    Forecast *forecast = &surveyor->forecast;
    const Config *config = &surveyor->setup->config;
    Command command = job_parse(config, tool_nvcc.name, &surveyor->words);
    Age *age = &forecast->age;
    *age = age_of_command(&command, config);
    const char **sides[] = {&age->from_evidence, &age->before_evidence};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const char *word = *sides[i] && strrchr(*sides[i], ' ') ? strrchr(*sides[i], ' ') + 1 : *sides[i];
        const char *place = mentions_place(
            text_starts(word ? word : "", "sm_") ? &forecast->build.targets : &forecast->build.options, word);
        *sides[i] = place ? text_format("%s at %s", *sides[i], place) : *sides[i];
    }
    for (size_t i = 0; i < surveyor->count; i++) {
        for (size_t j = 0; j < surveyor->rules->count; j++) {
            const Rule *rule = &surveyor->rules->items[j];
            const Sighting *seen = &surveyor->items[i].scan.sightings[j];
            if (rule->dropped && !rule->header_has.count && is_sure(seen, rule) &&
                (age->before || !age_follows(age, rule->dropped)))
                age_note_dropped(age, rule->dropped, text_format("%s at %s:%d", rule->id, seen->file, seen->line));
        }
    }
    // A build that has been extended for newer GPUs is still as old as its oldest part.
    if (!age->stated && age->before && age->from >= age->before)
        age->from = 0;
    surveyor->is_old = age->before && age->before <= surveyor->setup->toolkit.version;
}

static void settle_doubts(const Surveyor *surveyor, Facts *facts) {
    for (size_t i = 0; i < surveyor->rules->count; i++) {
        const Rule *rule = &surveyor->rules->items[i];
        Sighting *seen = &facts->scan.sightings[i];
        // A project that has been built since the change has the name under an #if, or has its own.
        if (!surveyor->is_old && !rule->install && !rule->header_has.count &&
            age_follows(&surveyor->forecast.age, rule_release(rule)))
            seen->used = SURELY_NOT;
        if (surveyor->is_old && seen->used && !rule->source.device_uses.count)
            seen->used = SURELY;
        seen->also_used = seen->also_used || (surveyor->is_old && rule->dropped && surveyor->also_used[i]) ||
                                  (rule->source.forecast.count)
                              ? SURELY
                              : SURELY_NOT;
        if (rule->error.count && is_sure(seen, rule))
            findings_add_new(&facts->evidence.findings, (Finding){.rule = rule});
    }
}

// Only the search for libraries outside the toolkit depends on the machine alone.
static Search foresee_search(const Command *command, const Facts *facts, const Rule *rule) {
    Search search = {rule, {0}};
    TextList stems = rule_search_for(rule, SEARCH_EDITED_LIBRARY);
    for (size_t i = 0; i < stems.count; i++)
        if (searches_library_apart(facts, command, stems.items[i]))
            search.found = LIST(stems.items[i]);
    return search;
}

// Nothing is compiled, so each question gets the answer that holds for most code, but for a kernel that waits.
static Plan plan_from_reading(const Command *command, Facts *facts) {
    for (;;) {
        Plan plan = plan_make(command, facts);
        if (plan.need.kind == NEED_COMPARISON)
            *APPEND(&facts->evidence.comparisons) = (Comparison){plan.need.arch, plan.need.other, {0}};
        else if (plan.need.kind == NEED_WAIT_PROOF)
            facts->waits = (WaitProof){plan.need.command, true, "the kernel may have more to do"};
        else if (plan.need.kind == NEED_SEARCH)
            *APPEND(&facts->searches) = foresee_search(command, facts, plan.need.rule);
        else
            return plan;
    }
}

// Notes each of the group's files, with the line at which the rule has seen something.
static void note_group(Items *items, const Surveyor *surveyor, const Group *group, const Rule *rule, const char *text) {
    size_t index = (size_t)(rule - surveyor->rules->items), offset = 0, seen = group->places.count / group->files.count;
    for (size_t i = 0; i < index; i++)
        offset += group->scan.sightings[i].used != SURELY_NOT;
    for (size_t i = 0; i < group->files.count; i++) {
        const Sighting *at = group->scan.sightings[index].used ? &group->places.items[i * seen + offset] : NULL;
        items_note(items, rule, text, at ? text_format("%s:%d", at->file, at->line) : group->files.items[i]);
    }
}

// A plan's messages are "PLACE: TEXT [RULE]".
static void note_message(Items *items, const Surveyor *surveyor, const Group *group, const char *message) {
    const char *id = strrchr(message, '['), *text = strstr(message, ": ");
    const Rule *rule = id ? rules_find(surveyor->rules, text_copy(id + 1, strcspn(id + 1, "]"))) : NULL;
    text = text ? text + strlen(": ") : message;
    if (rule && text < id)
        note_group(items, surveyor, group, rule, text_copy(text, (size_t)(id - text) - 1));
}

static void note_sightings(Surveyor *surveyor, const Group *group, const Facts *facts) {
    Forecast *forecast = &surveyor->forecast;
    for (size_t i = 0; i < facts->evidence.findings.count; i++) {
        const Rule *rule = facts->evidence.findings.items[i].rule;
        if (list_has(&surveyor->uninstalled, rule->id))
            note_group(&forecast->missing, surveyor, group, rule, rule->hint);
        else if (rule->hint && !rule->install && !rule_changes_command(rule))
            note_group(&forecast->refusals, surveyor, group, rule, rule->hint);
    }
    TextList ids = LIST(RULE_LOCKSTEP_INTRINSICS, RULE_LOCKSTEP_VOLATILE);
    for (size_t i = 0; surveyor->is_old && group->may_be_cuda && i < ids.count; i++) {
        const Rule *rule = rules_active(surveyor->rules, ids.items[i]);
        if (rule && group->scan.sightings[rule - surveyor->rules->items].used)
            note_group(&forecast->doubts, surveyor, group, rule,
                       i ? "volatile memory in device code, by which old kernels share values within a warp. The shim "
                           "keeps such warps in step; check one result against a known one"
                         : "shuffles or votes without _sync, which count on a warp running in step. The shim keeps it "
                           "in step; check one result against a known one");
    }
}

static const char *place_of_option(const Surveyor *surveyor, const Rule *rule) {
    const Mentions *options = &surveyor->forecast.build.options;
    for (size_t i = 0; rule->option.count && i < options->count; i++) {
        Command alone = command_of(&tool_nvcc, LIST(options->items[i].text));
        if (alone.count && rule_names_option(rule, alone.items) &&
            (!rule->value.count || (alone.items->value && text_matches_any(alone.items->value, &rule->value))))
            return options->items[i].place;
    }
    return NULL;
}

static void plan_group(Surveyor *surveyor, const Group *group, const Facts *machine) {
    Forecast *forecast = &surveyor->forecast;
    const Config *config = &surveyor->setup->config;
    Facts facts = *machine;
    facts.scan = group->scan;
    facts.scan.sightings = memory_growable_copy(group->scan.sightings, surveyor->rules->count, sizeof(Sighting));
    settle_doubts(surveyor, &facts);
    bool is_source = group->is_source;
    TextList words = LIST("-x", "cu", "source");
    // Builds ask for relocatable code only for the files that need it.
    const Rule *launch = rules_find(surveyor->rules, RULE_DEVICE_LAUNCH);
    TextList relocatable = LIST("-dc", "-rdc*");
    for (size_t i = 0; i < surveyor->words.count; i++)
        if (group->scan.sightings[launch - surveyor->rules->items].used ||
            !text_matches_any(surveyor->words.items[i], &relocatable))
            list_add(&words, surveyor->words.items[i]);
    Command command = job_parse(config, tool_nvcc.name, &words);
    Plan plan = plan_from_reading(&command, &facts);
    RuleList repairs = plan_repairs(&plan);
    for (size_t i = 0; i < repairs.count; i++) {
        const Rule *rule = repairs.items[i];
        const char *option = rule_reads_source(rule) ? NULL : place_of_option(surveyor, rule);
        bool is_seen = group->scan.sightings[rule - surveyor->rules->items].used;
        if (option)
            items_note(&forecast->repairs, rule, rule->reason, option);
        else if (is_source || (is_seen && (group->may_be_cuda || !(rule->facts & FACT_PHASES))))
            note_group(&forecast->repairs, surveyor, group, rule, rule->reason);
    }
    for (size_t i = 0; i < plan.warnings.count; i++) {
        bool is_of_age = strstr(plan.warnings.items[i], "--written-for") != NULL;
        forecast->age_matters |= is_of_age;
        if (is_of_age)
            note_message(&forecast->doubts, surveyor, group, plan.warnings.items[i]);
    }
    if (plan.refusal && (is_source || !text_starts(plan.refusal, "source: ")))
        note_message(&forecast->refusals, surveyor, group, plan.refusal);
    note_sightings(surveyor, group, &facts);
    memory_free(facts.scan.sightings);
}

static void note_build_files(Surveyor *surveyor, const Facts *machine) {
    Forecast *forecast = &surveyor->forecast;
    const BuildFiles *build = &forecast->build;
    const Rule *moved = rules_active(surveyor->rules, RULE_MAKEFILE_TOOLKIT);
    for (size_t i = 0; moved && i < build->toolkits.count; i++)
        items_note(&forecast->repairs, moved, moved->reason, build->toolkits.items[i].place);
    // The environment that the first of these makes serves the later ones too.
    bool has_environment = false;
    for (size_t i = 0; i < surveyor->rules->count; i++) {
        const Rule *rule = &surveyor->rules->items[i];
        bool has_framework = !rule->header_has.count || rule_list_has(&machine->headers_fit, rule);
        const char *place = has_framework ? mentions_place(&build->rules, rule->id) : NULL;
        if (place && !rule->hint)
            items_note(&forecast->repairs, rule, rule->reason, place);
        else if (place && !(rule->install && has_environment))
            items_note(rule->install ? &forecast->missing : &forecast->refusals, rule, rule->hint, place);
        has_environment |= place && rule->install;
    }
}

Forecast forecast_make(Setup *setup) {
    Surveyor surveyor = {.forecast = {.tree = tree_list(), .gpus = gpus_find(&setup->config)},
                         .setup = setup,
                         .rules = &setup->config.rules};
    Forecast *forecast = &surveyor.forecast;
    forecast->build = build_files_read(&forecast->tree.build_files, surveyor.rules);
    surveyor.words = command_words(&forecast->build);
    read_sources(&surveyor);
    find_age(&surveyor);
    Facts machine = {.config = &setup->config,
                     .toolkit = &setup->toolkit,
                     .shadow = setup->toolkit.root,
                     .shim = "nvcc",
                     .project_age = &forecast->age,
                     .gpus = forecast->gpus,
                     .scanned = true,
                     .lowering_works = ANSWERED_YES,
                     .older_toolkit_installed = ANSWERED_NO,
                     .leading_macros_read = ANSWERED_YES,
                     .evidence.preprocessed = ANSWERED_NO};
    Command command = job_parse(&setup->config, tool_nvcc.name, &surveyor.words);
    facts_look_for_libraries(&machine, &command);
    machine.headers_fit = needs_rules_for_frameworks(surveyor.rules, &surveyor.included);
    for (size_t i = 0; i < surveyor.rules->count; i++)
        if (surveyor.rules->items[i].install &&
            needs_header_is_missing(setup, &surveyor.rules->items[i], &surveyor.included))
            list_add(&surveyor.uninstalled, surveyor.rules->items[i].id);
    for (size_t i = 0; i < surveyor.count; i++)
        plan_group(&surveyor, &surveyor.items[i], &machine);
    note_build_files(&surveyor, &machine);
    needs_note_toolkit(forecast, setup);
    for (size_t i = 0; i < forecast->missing.count; i++)
        if (forecast->missing.items[i].rule)
            forecast->missing.items[i].install = forecast->missing.items[i].rule->install;
    return *forecast;
}
