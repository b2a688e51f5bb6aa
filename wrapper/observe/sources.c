// Where the scan is to look, and where it is not.
#include "observe/facts.h"

#include "base/memory.h"
#include "base/path.h"

#include <string.h>

static void add_real(TextList *folders, const char *folder) {
    const char *real = folder ? os_real_path(folder) : NULL;
    if (real)
        list_add_new(folders, real);
}

void facts_add_host_values(TextList *values, const TextList *words, const char *option) {
    for (size_t i = 0; i < words->count; i++) {
        const char *glued = text_starts(words->items[i], option) ? words->items[i] + strlen(option) : NULL;
        if (glued && (*glued || i + 1 < words->count))
            list_add(values, *glued ? glued : words->items[++i]);
    }
}

TextList facts_include_folders(const Command *command) {
    TextList folders = command_list(command, "-I"), words = command_tool_words(command, "-Xcompiler");
    facts_add_host_values(&folders, &words, "-I");
    facts_add_host_values(&folders, &words, "-iquote");
    facts_add_host_values(&folders, &words, "-isystem");
    const TextList more[] = {command_list(command, "-iquote"), command_list(command, "-isystem"),
                             text_split(os_variable("CPATH"), OS_PATH_LIST_SEPARATOR),
                             text_split(os_variable("CPLUS_INCLUDE_PATH"), OS_PATH_LIST_SEPARATOR)};
    for (size_t i = 0; i < COUNT_OF(more); i++)
        list_extend(&folders, &more[i]);
    return folders;
}

// Those of the folders that a rule knows as a library's.
static TextList library_folders(const RuleSet *rules, const TextList *folders) {
    TextList found = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        for (size_t j = 0; (rule->state->active || rule->state->dormant) && j < rule->library_headers.count; j++)
            for (size_t k = 0; k < folders->count; k++)
                if (os_file_info(path_join(folders->items[k], rule->library_headers.items[j])).kind == FILE_REGULAR)
                    add_real(&found, folders->items[k]);
    }
    return found;
}

// Whether the first header of that name is there, for "NAME", or holds the text, for "NAME: TEXT". `answers` spares a
// second look, since the rules for one library ask much the same.
static bool header_fits(const char *wanted, const TextList *folders, TextSet *answers) {
    enum { HEADER_BYTES = 1 << 22 };
    int known = textset_get(answers, wanted, strlen(wanted));
    if (known)
        return known == ANSWERED_YES;
    const char *text = strstr(wanted, ": "), *name = text ? text_copy(wanted, (size_t)(text - wanted)) : wanted;
    const char *found = NULL;
    for (size_t i = 0; !found && i < folders->count; i++)
        if (os_file_info(path_join(folders->items[i], name)).kind == FILE_REGULAR)
            found = path_join(folders->items[i], name);
    Buffer contents = {0};
    if (found && text)
        os_read_file(found, HEADER_BYTES, &contents);
    bool fits = found && (!text || strstr(buffer_text(&contents), text + strlen(": ")));
    textset_put(answers, wanted, strlen(wanted), fits ? ANSWERED_YES : ANSWERED_NO);
    return fits;
}

static bool any_header_fits(const TextList *wanted, const TextList *folders, TextSet *answers) {
    for (size_t i = 0; i < wanted->count; i++)
        if (header_fits(wanted->items[i], folders, answers))
            return true;
    return false;
}

RuleList facts_judge_headers(const RuleSet *rules, const Command *command) {
    RuleList fitting = {0};
    if (command->unparsable || !command_sources(command).count)
        return fitting;
    TextList folders = facts_include_folders(command);
    TextSet answers = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        bool has = rule->header_has.count ? any_header_fits(&rule->header_has, &folders, &answers)
                                          : rule->header_lacks.count > 0;
        if (has && !any_header_fits(&rule->header_lacks, &folders, &answers))
            rule_list_add_new(&fitting, rule);
    }
    return fitting;
}

static TextList system_folders(const Facts *facts) {
    TextList folders = LIST("/usr/include", "/usr/local/include", "/usr/lib/gcc");
    add_real(&folders, facts->toolkit->include);
    add_real(&folders, facts->shadow ? path_join(facts->shadow, "include") : NULL);
    return folders;
}

TextList facts_foreign_folders(const Facts *facts, const Command *command) {
    TextList foreign = system_folders(facts), named = facts_include_folders(command);
    TextList libraries = library_folders(&facts->config->rules, &named);
    list_extend(&foreign, &libraries);
    return foreign;
}

static bool is_within_any(const char *folder, const TextList *outer) {
    const char *real = outer->count ? os_real_path(folder) : NULL;
    for (size_t i = 0; real && i < outer->count; i++)
        if (path_is_within(real, outer->items[i]))
            return true;
    return false;
}

void facts_scan(Facts *facts, const Command *command) {
    const RuleSet *rules = &facts->config->rules;
    TextList sources = command_sources(command);
    facts->scanned = true;
    if (!sources.count)
        return;
    TextList words = command_tool_words(command, "-Xcompiler"), folders = facts_include_folders(command);
    TextList libraries = library_folders(rules, &folders);
    ScanRequest request = {.sources = command_list(command, "-include"),
                           .defined = command_list(command, "-D"),
                           .foreign_folders = system_folders(facts),
                           .hidden = facts->evidence.exact.files,
                           .cuda = command_inputs(command, INPUT_CUDA).count > 0};
    for (size_t i = 0; i < folders.count; i++)
        if (!is_within_any(folders.items[i], &libraries))
            list_add(&request.folders, folders.items[i]);
    request.decoding = (Decoding){rules_active(rules, RULE_SOURCE_UTF16) != NULL,
                                  rules_active(rules, RULE_SOURCE_ENCODING) ? facts->config->source_code_page : 0};
    facts_add_host_values(&request.sources, &words, "-include");
    facts_add_host_values(&request.defined, &words, "-D");
    for (size_t i = 0; i < sources.count; i++)
        list_add(&request.sources, facts->input && text_equal(sources.items[i], "-") ? facts->input : sources.items[i]);
    if (command_last(command, "-U"))
        request.defined = (TextList){0};
    Queries queries = rules_queries(rules);
    facts->scan = scan_sources(&request, &queries);
}
