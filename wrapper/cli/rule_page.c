// One rule in full, in words.
#include "cli/cli.h"

#include "config/version.h"

#include <stdio.h>
#include <string.h>

static void print_list(const char *heading, const TextList *texts) {
    enum { MOST_SHOWN = 6 };
    if (texts->count)
        printf("\n%s\n", heading);
    for (size_t i = 0; i < texts->count && i < MOST_SHOWN; i++)
        printf("  %s\n", texts->items[i]);
    if (texts->count > MOST_SHOWN)
        printf("  and %zu more\n", texts->count - MOST_SHOWN);
}

static const char *when_it_acts(const Rule *rule) {
    if (rule->kind == KIND_TOLERATE)
        return "Today's compiler refuses such code, and in new code it would be a mistake. The rule acts on the "
               "compiler's error, unless the code is known to be newer than the change.";
    if (rule->kind == KIND_MEANING)
        return "The old and the new meaning conflict. The rule acts only when the code is known to be older than the "
               "change; nvcc-shim run --written-for RELEASE says so.";
    if (rule->kind == KIND_SAFEGUARD)
        return rule_needs_age(rule)
                   ? "Such code builds, and then goes wrong. The rule acts when the code shows both the need and "
                     "its age."
                   : "Such code builds, and then goes wrong. The rule acts when the code shows the need.";
    return "Such code no longer builds, links or loads. The rule acts on code of any age.";
}

static TextList effects_of(const Rule *rule) {
    TextList effects = {0}, edited = {0}, supplied = {0};
    const char *options = list_join(&rule->option, " or ");
    const char *subject = rule->value.count && rule->option.count
                              ? text_format("%s with %s", options, list_join(&rule->value, " or "))
                              : options;
    if (rule->drop)
        list_add(&effects, text_format("It drops %s.", subject));
    if (rule->replace.count && rule->option.count)
        list_add(&effects, text_format("It changes the value of %s to %s.", subject, list_join(&rule->replace, ", ")));
    if (rule->rewrite.count)
        list_add(&effects, "It shows CMake a changed copy of the file that the error names.");
    if (rule->rename)
        list_add(&effects, text_format("It renames %s to %s.", options, rule->rename));
    if (rule->add.count)
        list_add(&effects, text_format("It adds %s.", list_join(&rule->add, " ")));
    if (rule->add_first.count)
        list_add(&effects, text_format("It puts %s ahead of the other arguments.", list_join(&rule->add_first, " ")));
    for (size_t i = 0; i < rule->headers.count; i++)
        list_add_new(rule->headers.items[i].provide || rule->headers.items[i].link ? &supplied : &edited,
                     rule->headers.items[i].file);
    if (edited.count)
        list_add(&effects, text_format("It edits the shadow toolkit's copy of %s.", list_join(&edited, ", ")));
    if (supplied.count)
        list_add(&effects, text_format("It supplies %s in the shadow toolkit.", list_join(&supplied, ", ")));
    if (rule->warn)
        list_add(&effects, text_format("It warns: %s.", rule->warn));
    if (rule->refuse)
        list_add(&effects, text_format("It stops the build: %s.", rule->refuse));
    if (rule->hint)
        list_add(&effects, text_format("After a failure it says: %s", rule_advice(rule)));
    if (!effects.count)
        list_add(&effects,
                 "It works out the change for each command. nvcc-shim explain -- ARGS shows the result for one.");
    return effects;
}

// Where the rule has no words of its own, the change is the one that it makes.
static const char *lasting_change(const Rule *rule) {
    if (rule->port || rule->hint || rule->refuse)
        return rule->port;
    if (rule_adds_standard_header(rule) && !strstr(rule->add.items[0], "nvcc_shim"))
        return strstr(rule->add.items[0], "{}")
                   ? "Include the header that the compiler names"
                   : text_format("Add #include <%s> to the source", rule->add.items[0] + strlen("--pre-include="));
    const char *added = text_format("%s %s", list_join(&rule->add, " "), list_join(&rule->add_first, " "));
    bool is_public = !strstr(added, "NVCC_SHIM") && !strstr(added, "nvcc_shim") && !rule->headers.count;
    if (is_public && (rule->drop || rule->replace.count || rule->rename || rule->add.count || rule->add_first.count ||
                      rule->rewrite.count))
        return "Make that change to the options in the project's build files";
    return NULL;
}

static void add_new(TextList *list, const TextList *more) {
    for (size_t i = 0; i < more->count; i++)
        list_add_new(list, more->items[i]);
}

// What any of its alternatives looks for.
static void print_signs(const RuleSet *rules, const char *id) {
    TextList errors = {0}, warnings = {0};
    Patterns source = {0};
    for (const Rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        if (!text_equal(rule->id, id))
            continue;
        add_new(&errors, &rule->error);
        add_new(&warnings, &rule->warning);
        add_new(&source.uses, &rule->source.uses);
        add_new(&source.device_uses, &rule->source.device_uses);
        add_new(&source.includes, &rule->source.includes);
    }
    print_list("It answers errors such as these, in which * is any text:", &errors);
    print_list("It answers warnings such as these:", &warnings);
    print_list("It looks in the source for:", &source.uses);
    print_list("It looks in device code for:", &source.device_uses);
    print_list("It looks for an #include of:", &source.includes);
}

void cli_print_rule(const RuleSet *rules, const Rule *rule) {
    printf("%s%s%s\n\nWhy: %s.\n", rule->id, rule->file ? ", from " : "", rule->file ? rule->file : "", rule->reason);
    if (rule_release(rule))
        printf("The change dates from the time of CUDA %s.\n", version_name(rule_release(rule)));
    printf("It holds for %s%s%s.\n",
           text_equal_any_case(rule->toolkits, "all") ? "every toolkit"
                                                      : text_format("the toolkits %s", rule->toolkits),
           rule_system(rule) ? text_format(", on %s", rule_system(rule)) : "",
           rule->pack ? text_format(", in the pack %s", rule->pack) : "");
    printf("\nKind: %s. %s\n", rule_kind_name(rule->kind), when_it_acts(rule));
    print_signs(rules, rule->id);
    TextList effects = effects_of(rule);
    print_list("What the shim does:", &effects);
    if (lasting_change(rule))
        printf("\nTo make the change for good:\n  %s.\n", lasting_change(rule));
    printf("\nTo switch it off: NVCC_SHIM_DISABLE=%s\n", rule->id);
}
