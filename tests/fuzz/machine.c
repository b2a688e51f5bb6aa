// Made-up facts, so that whatever a parser accepts also goes through the plan.
#include "fuzz.h"

#include "base/memory.h"
#include "config/version.h"

static const struct {
    int version, default_arch;
    const char *architectures;
} toolkits[] = {
    {VERSION(6, 5), 20, "11 12 13 20 30 32 35 37 50"},
    {VERSION(11, 8), 52, "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90"},
    {VERSION(12, 9), 52, "50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a 100 100a 100f 101 103 120 121"},
    {VERSION(13, 0), 75, "75 80 86 87 88 89 90 90a 100 100a 100f 103 110 120 121"},
};

static size_t pick(uint64_t *choice, size_t among) {
    size_t picked = *choice % among;
    *choice /= among;
    return picked;
}

static Toolkit *made_up_toolkit(size_t index) {
    Toolkit *toolkit = memory_zeroed(1, sizeof *toolkit);
    *toolkit = (Toolkit){.nvcc = "/cuda/bin/nvcc",
                         .root = "/cuda",
                         .version = toolkits[index].version,
                         .default_arch = toolkits[index].default_arch,
                         .knows_native = index > 0,
                         .knows_all = index > 0,
                         .knows_quiet_targets = index > 0};
    TextList names = text_split(toolkits[index].architectures, " ");
    for (size_t i = 0; i < names.count; i++) {
        const char *suffix = NULL;
        int number = text_number(names.items[i], &suffix);
        *APPEND(&toolkit->virtuals) = (Arch){number, *suffix};
    }
    toolkit->reals = toolkit->virtuals;
    return toolkit;
}

Facts fuzz_machine_with(Config *config, uint64_t choice) {
    static const char *const reports[] = {"", "driver 13000\ngpu 9.0", "driver 12000\ngpu 6.1\ngpu 8.6", "gpu 3.0",
                                          "driver 14000\ngpu 13.0"};
    Facts facts = {.config = config, .shadow = "/shadow", .shim = "/shadow/bin/nvcc"};
    facts.toolkit = made_up_toolkit(pick(&choice, COUNT_OF(toolkits)));
    facts.gpus = gpus_read_report(reports[pick(&choice, COUNT_OF(reports))]);
    const Finding findings[] = {{0},
                                {.lost = BET_LOCKSTEP},
                                {.lost = BET_EXTRA_GPU},
                                {.rule = rules_find(&config->rules, RULE_LOCKSTEP_INTRINSICS)},
                                {.rule = rules_find(&config->rules, RULE_DEVICE_LAUNCH)}};
    facts.scanned = true;
    facts.probe = pick(&choice, 2);
    for (int i = 0; i < 2; i++)
        findings_add_new(&facts.evidence.findings, findings[pick(&choice, COUNT_OF(findings))]);
    facts.missing_libraries = LIST("nppi", "cublas_device");
    config->local_targets = !pick(&choice, 5);
    rules_activate(&config->rules, facts.toolkit->version, &config->disabled, &config->packs);
    return facts;
}

static void answer(Facts *facts, Need need) {
    if (need.kind == NEED_COMPARISON) {
        const char *file = facts->probe ? "a.cu" : NULL;
        *APPEND(&facts->evidence.comparisons) = (Comparison){need.arch, need.other, {file, file}};
        REQUIRE(facts->evidence.comparisons.count < 8);
        return;
    }
    if (need.kind == NEED_WAIT_PROOF) {
        REQUIRE(!text_equal(facts->waits.command, need.command));
        facts->waits = (WaitProof){need.command, true, facts->probe ? "k goes on to ld" : NULL};
        return;
    }
    if (need.kind == NEED_SEARCH) {
        *APPEND(&facts->searches) = (Search){need.rule, LIST(facts->probe ? "found" : NULL)};
        REQUIRE(facts->searches.count <= facts->config->rules.count);
        return;
    }
    if (need.kind == NEED_LAYOUTS) {
        REQUIRE(!text_equal(facts->compared_dialect, need.command));
        facts->compared_dialect = need.command;
        return;
    }
    Answer *const answers[] = {[NEED_PREPROCESSOR] = &facts->evidence.preprocessed,
                               [NEED_LOWERING_TRIAL] = &facts->lowering_works,
                               [NEED_OLDER_TOOLKIT] = &facts->older_toolkit_installed,
                               [NEED_SYMBOLS] = &facts->symbols_read,
                               [NEED_LEADING_MACROS] = &facts->leading_macros_read};
    // A plan that asks twice would make the shim spin.
    REQUIRE(answers[need.kind] && *answers[need.kind] == NOT_ASKED);
    *answers[need.kind] = facts->probe ? ANSWERED_YES : ANSWERED_NO;
    facts->evidence.exact = facts->scan;
    facts->older_toolkit = "/older";
    facts->work_folder = "/work";
}

Plan fuzz_plan(Facts *facts, const Tool *tool, const CommandLine *line) {
    const RuleSet *rules = &facts->config->rules;
    TextList takes_value = rules_options_with_values(rules, tool);
    Command command = command_parse(tool, line, &takes_value);
    ScanRequest request = {.sources = command_inputs(&command, INPUT_CUDA),
                           .folders = command_list(&command, "-I"),
                           .defined = command_list(&command, "-D"),
                           .cuda = true};
    Queries queries = rules_queries(rules);
    facts->scan = scan_sources(&request, &queries);
    Plan plan = plan_make(&command, facts);
    while (plan.need.kind && !plan.refusal) {
        answer(facts, plan.need);
        plan = plan_make(&command, facts);
    }
    CommandLine rendered = command_render(&plan.command);
    bool as_given = list_equal(&rendered.argv, &line->argv) && !rendered.prepend && !rendered.append;
    // No secrets: a command changes only by a named rule.
    REQUIRE(as_given || plan_repairs(&plan).count || plan.refusal);
    plan_hint(&plan, facts, "a.cu(1): error: identifier \"x\" is undefined\n");
    return plan;
}

Plan fuzz_plan_words(Facts *facts, const char *words) {
    return fuzz_plan(facts, &tool_nvcc, &(CommandLine){.argv = text_split(words, " ")});
}
