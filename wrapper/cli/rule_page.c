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
    if (text_equal(rule->kind, KIND_TOLERATE))
        return "Today's compiler refuses such code, and in new code it would be a mistake. The rule acts on the "
               "compiler's error, unless the code is known to be newer than the change.";
    if (text_equal(rule->kind, KIND_MEANING))
        return "The old and the new meaning conflict. The rule acts only when the code is known to be older than the "
               "change; nvcc-shim run --written-for RELEASE says so.";
    if (text_equal(rule->kind, KIND_SAFEGUARD))
        return rule->old ? "Such code builds, and then goes wrong. The rule acts when the code shows both the need and "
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
    else if (rule->replace.count)
        list_add(&effects, "It shows CMake a changed copy of the file that the error names.");
    if (rule->rename)
        list_add(&effects, text_format("It renames %s to %s.", options, rule->rename));
    if (rule->add.count)
        list_add(&effects, text_format("It adds %s.", list_join(&rule->add, " ")));
    if (rule->include_first.count)
        list_add(&effects, text_format("It puts the headers in %s ahead of the others.",
                                       list_join(&rule->include_first, " and ")));
    if (rule->include_within.count)
        list_add(&effects,
                 text_format("It adds the folder %s to the include path.", list_join(&rule->include_within, " and ")));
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
    if (rule->host && rule->add.count && text_starts(rule->add.items[0], "--pre-include=") &&
        !strstr(rule->add.items[0], "nvcc_shim"))
        return strstr(rule->add.items[0], "{}")
                   ? "Include the header that the compiler names"
                   : text_format("Add #include <%s> to the source", rule->add.items[0] + strlen("--pre-include="));
    const char *added = list_join(&rule->add, " ");
    bool is_public = !strstr(added, "NVCC_SHIM") && !strstr(added, "nvcc_shim") && !rule->headers.count &&
                     !rule->include_first.count;
    if (is_public && (rule->drop || rule->replace.count || rule->rename || rule->add.count))
        return "Make that change to the options in the project's build files";
    return NULL;
}

void cli_print_rule(const Rule *rule) {
    printf("%s%s%s\n\nWhy: %s.\n", rule->id, rule->file ? ", from " : "", rule->file ? rule->file : "", rule->reason);
    if (rule->since)
        printf("The change dates from the time of CUDA %s.\n", version_name(rule->since));
    printf("It holds for %s%s%s.\n",
           text_equal_any_case(rule->toolkits, "all") ? "every toolkit"
                                                      : text_format("the toolkits %s", rule->toolkits),
           rule->os ? text_format(", on %s", rule->os) : "",
           rule->pack ? text_format(", in the pack %s", rule->pack) : "");
    printf("\nKind: %s. %s\n", rule->kind, when_it_acts(rule));
    print_list("It answers errors such as these, in which * is any text:", &rule->error);
    print_list("It answers warnings such as these:", &rule->warning);
    print_list("It looks in the source for:", &rule->source.uses);
    print_list("It looks in device code for:", &rule->source.device_uses);
    print_list("It looks for an #include of:", &rule->source.includes);
    TextList effects = effects_of(rule);
    print_list("What the shim does:", &effects);
    if (lasting_change(rule))
        printf("\nTo make the change for good:\n  %s.\n", lasting_change(rule));
    printf("\nTo switch it off: NVCC_SHIM_DISABLE=%s\n", rule->id);
}
