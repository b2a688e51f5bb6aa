#include "cli/cli.h"

#include "os/diag.h"
#include "config/pattern.h"

#include <stdio.h>
#include <string.h>

static const char *notes_on(const Rule *rule) {
    return text_format("%s%s%s%s", rule->pack ? text_format(" (with --with %s)", rule->pack) : "",
                       rule_system(rule) ? text_format(" (on %s)", rule_system(rule)) : "", rule->file ? " from " : "",
                       rule->file ? rule->file : "");
}

static void print_list(const Config *config) {
    for (size_t i = 0; i < config->rules.count; i++) {
        const Rule *rule = &config->rules.items[i];
        bool off = list_has(&config->disabled, rule->id) || list_has(&config->disabled, "all");
        if (rule_is_listed(rule))
            printf("%-32s %-14s %s%s%s\n", rule->id, rule->toolkits, rule->reason, notes_on(rule),
                   off ? " (disabled)" : "");
    }
}

static const char *for_table(const char *text) {
    Buffer cell = {0};
    for (; *text; text++)
        buffer_format(&cell, "%s%c", strchr("|_*<", *text) ? "\\" : "", *text);
    return buffer_text(&cell);
}

// The id, with whatever narrows the rule down.
static const char *label(const Rule *rule) {
    TextList limits = {0};
    if (!text_equal_any_case(rule->toolkits, "all"))
        list_add(&limits, for_table(rule->toolkits));
    if (rule_system(rule))
        list_add(&limits, rule_system(rule));
    if (rule->pack)
        list_add(&limits, text_format("pack `%s`", rule->pack));
    if (rule->file)
        list_add(&limits, text_format("from %s", for_table(rule->file)));
    return limits.count ? text_format("`%s` (%s)", rule->id, list_join(&limits, ", ")) : text_format("`%s`", rule->id);
}

// Rules that have the same reason share a row.
static void print_reasons(const RuleSet *rules) {
    TextList printed = {0};
    puts("| Rule | Why |\n|---|---|");
    for (size_t i = 0; i < rules->count; i++) {
        const char *reason = rules->items[i].reason;
        if (!rule_is_listed(&rules->items[i]) || list_has(&printed, reason))
            continue;
        list_add(&printed, reason);
        TextList labels = {0};
        for (size_t j = i; j < rules->count; j++)
            if (rule_is_listed(&rules->items[j]) && text_equal(rules->items[j].reason, reason))
                list_add(&labels, label(&rules->items[j]));
        printf("| %s | %s |\n", list_join(&labels, ", "), for_table(reason));
    }
}

// A rule with "own-" in its id hides the toolkit's name from a project that has its own.
static bool restores_names(const Rule *rule) {
    return (rule->headers.count || rule->dropped) && !rule->warn && !strstr(rule->id, "own-");
}

// The name in a pattern for one call, member or template. NULL for a longer idiom, or for the shim's own marker.
static const char *name_in(const char *text) {
    Pattern pattern = pattern_read(text);
    if (pattern.in_string || *text == '$' || text_starts(pattern.anchor, "nvcc_shim"))
        return NULL;
    TextList tokens = text_split(pattern.anchor, " "), parts_of_a_call = LIST("(", "$arg", ",", ")", "<", "\"*");
    for (size_t i = 1; i < tokens.count; i++)
        if (!list_has(&parts_of_a_call, tokens.items[i]))
            return NULL;
    return tokens.count ? tokens.items[0] : NULL;
}

static TextList restored_names(const Rule *rule) {
    TextList names = {0}, patterns = {0};
    list_extend(&patterns, &rule->source.uses);
    list_extend(&patterns, &rule->source.device_uses);
    for (size_t i = 0; i < patterns.count; i++)
        if (name_in(patterns.items[i]))
            list_add(&names, name_in(patterns.items[i]));
    for (size_t i = 0; i < rule->headers.count; i++) {
        const char *file = rule->headers.items[i].file;
        if (rule->headers.items[i].provide && !text_starts(file, "nvcc_shim/"))
            list_add(&names, text_starts(file, "cccl/") ? file + strlen("cccl/") : file);
    }
    return names;
}

// Each name comes once, under the first rule that has it.
static void print_restored(const RuleSet *rules) {
    TextList printed = {0};
    puts("| Rule | Names and headers |\n|---|---|");
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        TextList names = restores_names(rule) ? restored_names(rule) : (TextList){0}, fresh = {0};
        for (size_t j = 0; j < names.count; j++)
            if (!list_has(&printed, names.items[j]))
                list_add_new(&fresh, names.items[j]);
        list_extend(&printed, &fresh);
        if (fresh.count)
            printf("| `%s` | `%s` |\n", rule->id, list_join(&fresh, "`, `"));
    }
}

static void print_page(const RuleSet *rules) {
    puts("# Rules\n\nGenerated from `rules/` by `make docs`.\n\n## Every rule\n\n"
         "A rule holds for all toolkits and systems, unless brackets narrow it.\n");
    print_reasons(rules);
    puts("\n## Restored names\n\n"
         "The names that the rules look for, each restored with its old form and meaning.\n"
         "[Compatibility](compatibility.md) has their wider families and the limits.\n");
    print_restored(rules);
}

static const Rule *find_rule(const RuleSet *rules, const char *id) {
    enum { MOST_SIMILAR = 8 };
    TextList similar = {0};
    for (size_t i = 0; i < rules->count; i++) {
        if (!rule_is_listed(&rules->items[i]))
            continue;
        if (text_equal_any_case(rules->items[i].id, id))
            return &rules->items[i];
        if (strstr(rules->items[i].id, id) && similar.count < MOST_SIMILAR)
            list_add(&similar, rules->items[i].id);
    }
    diag_say("there is no rule '%s'; %s", id,
             similar.count ? text_format("there are %s", list_join(&similar, ", ")) : "nvcc-shim rules lists them all");
    return NULL;
}

int cli_rules(TextList arguments) {
    bool markdown = cli_take_flag(&arguments, "--markdown");
    if (arguments.count > !markdown || (arguments.count && arguments.items[0][0] == '-'))
        return cli_misuse("rules");
    Config config;
    const char *error = config_load(&config);
    if (error) {
        diag_say("error: %s", error);
        return CLI_FAILED;
    }
    const Rule *rule = arguments.count ? find_rule(&config.rules, arguments.items[0]) : NULL;
    if (arguments.count && !rule)
        return CLI_FAILED;
    if (rule)
        cli_print_rule(&config.rules, rule);
    else if (markdown)
        print_page(&config.rules);
    else
        print_list(&config);
    return 0;
}
