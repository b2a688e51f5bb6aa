#include "observe/searches.h"

#include "base/memory.h"
#include "observe/facts.h"
#include "observe/rehearsal.h"
#include "shadow/shadow.h"

#include <string.h>

// Among several, the shim cannot tell which one the build is for.
static TextList only_library_like(const Facts *facts, const Command *command, const char *pattern) {
    TextList folders = facts_library_folders(facts, command), names = {0};
    for (size_t i = 0; i < folders.count && !names.count; i++) {
        TextList files = os_list_folder(folders.items[i]);
        for (size_t j = 0; j < files.count; j++)
            if (text_matches(files.items[j], text_format("lib%s.so", pattern)))
                list_add_new(&names, path_without_extension(files.items[j]) + strlen("lib"));
    }
    return names.count == 1 ? names : (TextList){0};
}

// The edited copies of libraries lie beside the shadow, under a longer name.
static bool is_shadows(const Facts *facts, const char *folder) {
    const char *real = os_real_path(folder), *shadow = facts->shadow ? os_real_path(facts->shadow) : NULL;
    return real && shadow && text_starts(real, shadow);
}

// The first folder on the command's own include path that has the header, apart from the shadow's.
static const char *folder_with_header(const Facts *facts, const Command *command, const char *header) {
    TextList folders = facts_include_folders(command);
    TextList for_c = text_split(os_variable("C_INCLUDE_PATH"), OS_PATH_LIST_SEPARATOR);
    list_extend(&folders, &for_c);
    for (size_t i = 0; i < folders.count; i++)
        if (os_file_info(path_join(folders.items[i], header)).kind == FILE_REGULAR &&
            !is_shadows(facts, folders.items[i]))
            return os_real_path(folders.items[i]);
    return NULL;
}

const char *searches_library_apart(const Facts *facts, const Command *command, const char *stem) {
    const char *folder = folder_with_header(facts, command, text_format("%s.h", stem));
    return text_equal(folder, facts->toolkit->include) ? NULL : folder;
}

static TextList edited_libraries(const Facts *facts, const Command *command, const TextList *stems) {
    TextList edited = {0};
    for (size_t i = 0; facts->shadow && i < stems->count; i++) {
        const char *folder = searches_library_apart(facts, command, stems->items[i]);
        const char *copy =
            folder ? shadow_edit_library(facts->shadow, folder, stems->items[i], facts->toolkit, &facts->config->rules)
                   : NULL;
        if (copy)
            list_add(&edited, copy);
    }
    return edited;
}

// The host compiler's version is not looked up where the user has chosen one.
static TextList older_compiler(const Facts *facts, const Plan *plan) {
    TextList older = host_compilers_older(facts->toolkit, facts->host.version);
    Plan trial = *plan;
    trial.command = command_copy(&plan->command);
    command_drop_all(&trial.command, "-ccbin");
    for (size_t i = 0; i < older.count; i++)
        if (!rehearsal_compile(facts, &trial, LIST("-c", "-ccbin", older.items[i]), true).status)
            return LIST(older.items[i]);
    return (TextList){0};
}

// For each relative -I that is not there: where it leads from the nearest folder above the source that has it.
static TextList folders_above_source(const Command *command) {
    TextList named = command_list(command, "-I"), sources = command_sources(command), found = {0};
    const char *source = sources.count ? os_real_path(sources.items[0]) : NULL;
    for (size_t i = 0; source && i < named.count; i++) {
        if (path_is_absolute(named.items[i]) || os_file_info(named.items[i]).kind != FILE_MISSING)
            continue;
        const char *above = path_parent(source);
        while (os_file_info(path_join(above, named.items[i])).kind != FILE_FOLDER &&
               !text_equal(above, path_parent(above)))
            above = path_parent(above);
        if (!text_equal(above, path_parent(above)))
            list_add_new(&found, path_join(above, named.items[i]));
    }
    return found;
}

static TextList subfolders(const Command *command, const TextList *names) {
    TextList folders = facts_include_folders(command), usual = LIST("/usr/local/include", "/usr/include"), found = {0};
    list_extend(&folders, &usual);
    for (size_t i = 0; i < names->count; i++) {
        // A command that names the subfolder itself has chosen its copy of the library.
        const char *ending = text_format("/%s", names->items[i]);
        for (size_t j = 0; j < folders.count && !text_ends(folders.items[j], ending); j++) {
            if (os_file_info(path_join(folders.items[j], names->items[i])).kind == FILE_FOLDER) {
                list_add(&found, path_join(folders.items[j], names->items[i]));
                break;
            }
        }
    }
    return found;
}

void searches_answer(Facts *facts, const Plan *plan) {
    const Command *command = &plan->command;
    TextList words = text_split(plan->need.rule->search, " "), wanted = {words.items + 1, words.count - 1};
    const char *kind = words.items[0], *first = wanted.count ? wanted.items[0] : "";
    TextList found = text_equal(kind, SEARCH_LIBRARY)        ? only_library_like(facts, command, first)
                     : text_equal(kind, SEARCH_HEADER)       ? LIST(folder_with_header(facts, command, first))
                     : text_equal(kind, SEARCH_SUBFOLDER)    ? subfolders(command, &wanted)
                     : text_equal(kind, SEARCH_COMPILER)     ? older_compiler(facts, plan)
                     : text_equal(kind, SEARCH_ABOVE_SOURCE) ? folders_above_source(command)
                                                             : edited_libraries(facts, command, &wanted);
    *APPEND(&facts->searches) = (Search){plan->need.rule, found};
}
