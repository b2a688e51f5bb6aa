#include "run/needs.h"

#include "run/choice.h"

#include <string.h>

static TextList header_folders(const Setup *setup) {
    TextList folders = shadow_system_folders(&setup->toolkit), variables = LIST("CPATH", "CPLUS_INCLUDE_PATH");
    if (setup->toolkit.include)
        list_add(&folders, setup->toolkit.include);
    if (os_variable("CONDA_PREFIX"))
        list_add(&folders, path_join(os_variable("CONDA_PREFIX"), "include"));
    for (size_t i = 0; i < variables.count; i++) {
        TextList named = text_split(os_variable(variables.items[i]), OS_PATH_LIST_SEPARATOR);
        list_extend(&folders, &named);
    }
    const RuleSet *rules = &setup->config.rules;
    for (size_t i = 0, count = folders.count; i < rules->count; i++) {
        TextList names = rule_search_for(&rules->items[i], SEARCH_SUBFOLDER);
        for (size_t j = 0; j < names.count; j++)
            for (size_t k = 0; k < count; k++)
                list_add(&folders, path_join(folders.items[k], names.items[j]));
    }
    return folders;
}

// One header that is there is enough, since projects also name those that only other systems or releases have.
bool needs_header_is_missing(const Setup *setup, const Rule *rule, const TextList *included) {
    TextList folders = header_folders(setup);
    bool wanted = false, found = false;
    for (size_t i = 0; !found && i < included->count; i++) {
        bool matches = text_matches_any(included->items[i], &rule->source.includes);
        wanted |= matches;
        for (size_t j = 0; matches && j < folders.count; j++)
            found |= os_file_info(path_join(folders.items[j], included->items[i])).kind == FILE_REGULAR;
    }
    return wanted && !found;
}

static bool includes_from(const TextList *included, const char *header) {
    const char *folder = text_copy(header, strcspn(header, "/") + 1);
    for (size_t i = 0; i < included->count; i++)
        if (text_starts(included->items[i], folder))
            return true;
    return false;
}

// A rule's `library-headers` name the folders that belong to one framework.
static bool uses_framework_of(const RuleSet *rules, const TextList *included, const char *header) {
    for (size_t i = 0; i < rules->count; i++) {
        const TextList *headers = &rules->items[i].library_headers;
        for (size_t j = 0; list_has(headers, header) && j < headers->count; j++)
            if (strchr(headers->items[j], '/') && includes_from(included, headers->items[j]))
                return true;
    }
    return false;
}

RuleList needs_rules_for_frameworks(const RuleSet *rules, const TextList *included) {
    RuleList fitting = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        const char *wanted = rule->header_has.count ? rule->header_has.items[0] : NULL;
        if (wanted && uses_framework_of(rules, included, text_copy(wanted, strcspn(wanted, ":"))))
            rule_list_add_new(&fitting, rule);
    }
    return fitting;
}

void needs_note_toolkit(Forecast *forecast, const Setup *setup) {
    Choice choice = choice_make(setup, &forecast->gpus, &(TextList){0});
    if (choice.fault && !choice.toolkit.nvcc)
        items_note(&forecast->missing, NULL, choice.fault, NULL)->install = choice.install;
}
