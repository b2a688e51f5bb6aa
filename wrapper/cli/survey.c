#include "cli/cli.h"

#include "base/memory.h"
#include "base/quote.h"
#include "config/version.h"
#include "call/journal.h"
#include "os/diag.h"
#include "run/forecast.h"

#include <stdio.h>
#include <stdlib.h>

enum { REFUSAL_FORESEEN = 3, MOST_PLACES = 5 };

static bool exists(const char *path) {
    return os_file_info(path).kind == FILE_REGULAR;
}

// NULL if the folder has nothing that the shim knows as a build.
static const char *build_command_in(const char *folder) {
    const char *inside = quote_shell(folder);
    bool is_here = text_equal(folder, ".");
    if (exists(path_join(folder, "Makefile")) || exists(path_join(folder, "makefile")) ||
        exists(path_join(folder, "GNUmakefile")))
        return is_here ? "make" : text_format("make -C %s", inside);
    const char *steps = exists(path_join(folder, "CMakeLists.txt")) ? "cmake -B build && cmake --build build"
                        : exists(path_join(folder, "configure"))    ? "./configure && make"
                        : exists(path_join(folder, "setup.py"))     ? "python setup.py build_ext --inplace"
                                                                    : NULL;
    return steps ? text_format("sh -c %s", quote_shell(is_here ? steps : text_format("cd %s && %s", inside, steps)))
                 : NULL;
}

static const char *next_command(const Forecast *forecast, const Setup *setup) {
    const char *build = build_command_in("."), *nearest = NULL;
    const TextList *files = &forecast->tree.build_files;
    for (size_t i = 0; !build && i < files->count; i++)
        if ((!nearest || strlen(path_parent(files->items[i])) < strlen(nearest)) &&
            build_command_in(path_parent(files->items[i])))
            nearest = path_parent(files->items[i]);
    build = build ? build : nearest ? build_command_in(nearest) : "COMMAND";
    int release = 0;
    const RuleSet *rules = &setup->config.rules;
    for (size_t i = 0; forecast->age_matters && i < rules->releases.count; i++)
        if (rules->releases.items[i].version < forecast->age.before && rules->releases.items[i].version > release)
            release = rules->releases.items[i].version;
    // Where the files leave it open, only the user can tell.
    const char *stated =
        !forecast->age_matters
            ? ""
            : text_format(" --written-for %s", release && release < VERSION(11, 0) ? version_name(release) : "RELEASE");
    return text_format("nvcc-shim run%s%s -- %s", stated, forecast->build.tested.text ? " --mount" : "", build);
}

static int commonest_first(const void *a, const void *b) {
    const Item *first = a, *second = b;
    if (first->places.count != second->places.count)
        return first->places.count < second->places.count ? 1 : -1;
    return strcmp(first->rule->id, second->rule->id);
}

static const char *places_of(const Item *item, size_t most) {
    TextList shown = {item->places.items, item->places.count < most ? item->places.count : most};
    size_t rest = item->places.count - shown.count;
    return quote_for_terminal(
        text_format("%s%s", list_join(&shown, ", "), rest ? text_format(" and %zu more", rest) : ""));
}

static void print_items(const char *heading, const Items *items, size_t most_places, const char *next) {
    if (items->count)
        printf("\n%s\n", heading);
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        printf("  %s%s%s.\n", places_of(item, most_places), item->places.count ? ": " : "", item->text);
        if (item->install)
            printf("    %s\n", quote_for_terminal(text_replace(item->install, "$BUILD", next)));
    }
}

static void print_forecast(const Forecast *forecast, const Setup *setup, const char *next) {
    const Tree *tree = &forecast->tree;
    printf("This is a forecast for CUDA %s, from reading %zu source and build files. Nothing was built.\n",
           version_name(setup->toolkit.version), tree->headers.count + tree->sources.count + tree->build_files.count);
    if (tree->unreadable.count || forecast->unread.count)
        printf("%zu files or folders could not be read, such as %s.\n", tree->unreadable.count + forecast->unread.count,
               quote_for_terminal(tree->unreadable.count ? tree->unreadable.items[0] : forecast->unread.items[0]));
    const char *age = age_words(&forecast->age);
    printf("\nWritten for: %s.\n", age ? quote_for_terminal(age) : "nothing in the files tells");
    puts(forecast->repairs.count ? "\nThe shim will repair (nvcc-shim rules ID explains each):"
                                 : "\nThere is nothing to repair.");
    for (size_t i = 0; i < forecast->repairs.count; i++) {
        const Item *item = &forecast->repairs.items[i];
        printf(
            "  %-28s %4zu %s %s\n", item->rule->id, item->places.count,
            item->places.count > 1 ? "places, such as" : "place:         ", quote_for_terminal(item->places.items[0]));
    }
    print_items("The shim cannot repair, so the build will stop at:", &forecast->refusals, MOST_PLACES, next);
    print_items("Missing on this machine:", &forecast->missing, 1, next);
    print_items("Results that need a look:", &forecast->doubts, 1, next);
    printf("\nNext: %s\n", quote_for_terminal(next));
}

static void add_member(Buffer *json, const char *before, const char *key, const char *text) {
    buffer_format(json, "%s\"%s\":", before, key);
    quote_json(json, text);
}

static void add_items(Buffer *json, const char *key, const Items *items, const char *next) {
    buffer_format(json, ",\"%s\":[", key);
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = &items->items[i];
        add_member(json, i ? ",{" : "{", "rule", item->rule ? item->rule->id : NULL);
        add_member(json, ",", "text", item->text);
        add_member(json, ",", "install", item->install ? text_replace(item->install, "$BUILD", next) : NULL);
        buffer_add_text(json, ",\"places\":");
        quote_json_list(json, &item->places);
        buffer_add_char(json, '}');
    }
    buffer_add_char(json, ']');
}

static void print_json(const Forecast *forecast, const Setup *setup, const char *next) {
    const Age *age = &forecast->age;
    Buffer json = {0};
    add_member(&json, JSON_START, "toolkit", version_name(setup->toolkit.version));
    add_member(&json, ",\"written_for\":{", "from", age->from ? version_name(age->from) : NULL);
    add_member(&json, ",", "before", age->before && !age->stated ? version_name(age->before) : NULL);
    add_member(&json, ",", "evidence", age_words(age));
    buffer_add_char(&json, '}');
    add_items(&json, "repairs", &forecast->repairs, next);
    add_items(&json, "refusals", &forecast->refusals, next);
    add_items(&json, "missing", &forecast->missing, next);
    add_items(&json, "results", &forecast->doubts, next);
    TextList unread = {0};
    list_extend(&unread, &forecast->tree.unreadable);
    list_extend(&unread, &forecast->unread);
    buffer_add_text(&json, ",\"unread\":");
    quote_json_list(&json, &unread);
    add_member(&json, ",", "next", next);
    printf("%s}\n", json.data);
}

int cli_survey(TextList arguments) {
    bool json = cli_take_flag(&arguments, "--json");
    if (arguments.count == 2 && text_equal(arguments.items[1], "--json"))
        json = arguments.count-- != 0;
    if (arguments.count > 1 || (arguments.count && arguments.items[0][0] == '-'))
        return cli_misuse("survey");
    // The project's own settings are found from there.
    const char *folder = arguments.count ? arguments.items[0] : NULL;
    if (folder && !os_set_working_folder(folder)) {
        diag_say("error: cannot survey %s: %s", quote_for_terminal(folder), os_last_error());
        return CLI_FAILED;
    }
    Setup setup;
    if (!setup_load_aloud(&setup))
        return CLI_FAILED;
    Forecast forecast = forecast_make(&setup);
    if (forecast.repairs.count)
        qsort(forecast.repairs.items, forecast.repairs.count, sizeof(Item), commonest_first);
    const char *next = next_command(&forecast, &setup);
    next = folder && !text_equal(folder, ".") ? text_format("env -C %s %s", quote_shell(folder), next) : next;
    (json ? print_json : print_forecast)(&forecast, &setup, next);
    return forecast.refusals.count ? REFUSAL_FORESEEN : 0;
}
