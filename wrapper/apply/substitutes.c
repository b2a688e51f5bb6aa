#include "apply/substitutes.h"

#include "base/memory.h"
#include "base/path.h"
#include "command/words.h"
#include "os/os.h"
#include "apply/stand_ins.h"

#include <string.h>

static const char separators[] = "/\\";

typedef struct {
    Substitutes *found;
    Command *command; // its copy
    size_t argument;  // the one in hand, plus one
    const RuleSet *rules;
    TextList source_folders; // of the sources that were copied, whose own headers must still be found
} Substituter;

static bool is_on(const Substituter *substituter, const char *id) {
    return rules_active(substituter->rules, id) != NULL;
}

// No call's word is taken for it: nvcc must be able to spell the name, and the name must lead to the same file.
static bool leads_to(const char *name, const char *path) {
    FileInfo found = name && os_fits_code_page(name) ? os_file_info(name) : (FileInfo){0}, wanted = os_file_info(path);
    return found.kind != FILE_MISSING && found.kind == wanted.kind && found.device == wanted.device &&
           found.inode == wanted.inode;
}

static const char *note(Substituter *substituter, const char *rule, const char *path, const char *name) {
    *APPEND(substituter->found) = (Substitute){rule, path, name, substituter->argument};
    return name;
}

static const char *by_junction(const char *folder) {
    const char *link = stand_in_place(folder);
    link = link ? path_without_extension(link) : NULL;
    return link && (os_is_link(link) || os_make_link(folder, link)) ? link : NULL;
}

static const char *by_relative_path(const char *folder) {
    const char *way = ".";
    for (const char *at = os_working_folder(); !leads_to(way, folder); at = path_parent(at)) {
        if (text_equal(at, path_parent(at)))
            return NULL;
        way = text_equal(way, ".") ? ".." : text_format("%s\\..", way);
    }
    return way;
}

// How much of the path ends with its last name that is outside the code page.
static size_t unfit_length(const char *path) {
    size_t unfit = 0;
    for (size_t at = 0, length; path[at += strspn(path + at, separators)]; at += length) {
        length = strcspn(path + at, separators);
        unfit = os_fits_code_page(text_copy(path + at, length)) ? unfit : at + length;
    }
    return unfit;
}

// Only the part that needs it is replaced, so that most ".." in #include lines mean what they did. NULL on failure.
static const char *substitute_folders(Substituter *substituter, const char *path) {
    static const struct {
        const char *rule, *(*find)(const char *folder);
    } ways[] = {
        {RULE_SHORT_PATH, os_short_path}, {RULE_JUNCTION_PATH, by_junction}, {RULE_RELATIVE_PATH, by_relative_path}};
    path = os_full_path(path);
    const char *folder = text_copy(path, unfit_length(path));
    if (!*folder)
        return path;
    for (size_t i = 0; i < COUNT_OF(ways) && os_file_info(folder).kind == FILE_FOLDER; i++) {
        const char *name = is_on(substituter, ways[i].rule) ? ways[i].find(folder) : NULL;
        if (leads_to(name, folder))
            return text_format("%s%s", note(substituter, ways[i].rule, folder, name), path + strlen(folder));
    }
    return NULL;
}

static const char *substitute_output(Substituter *substituter, const char *path) {
    const char *folder =
        is_on(substituter, RULE_STAND_IN_FILE) ? substitute_folders(substituter, path_parent(path)) : NULL;
    const char *name = folder ? stand_in_name(path) : NULL;
    if (!name || !os_fits_code_page(name))
        return NULL;
    stand_in_rename_later(path_parent(path), name, path);
    return note(substituter, RULE_STAND_IN_FILE, path, path_join(folder, name));
}

static const char *copy_input(Substituter *substituter, const char *path) {
    const char *copy = is_on(substituter, RULE_STAND_IN_FILE) ? stand_in_place(path) : NULL;
    const char *folder = copy ? substitute_folders(substituter, path_parent(path)) : NULL;
    Buffer contents = {0};
    bool copied = folder && os_fits_code_page(copy) && os_read_file(path, SIZE_MAX / 2, &contents) == READ_DONE &&
                  os_write_file_in_place(copy, buffer_text(&contents), contents.size);
    buffer_free(&contents);
    if (!copied)
        return NULL;
    const char *outputs = command_value(substituter->command, "-odir");
    stand_in_rename_later(outputs ? outputs : ".", copy, path);
    list_add_new(&substituter->source_folders, folder);
    return note(substituter, RULE_STAND_IN_FILE, path, copy);
}

static const char *substitute_input(Substituter *substituter, const char *path) {
    // An output named after a short name could be the short name of some other file.
    bool may_shorten = is_on(substituter, RULE_SHORT_PATH) && command_last(substituter->command, "-o");
    const char *name = may_shorten ? os_short_path(os_full_path(path)) : NULL;
    // nvcc tells the language from the extension, which a short name has in capitals.
    name = name ? text_format("%s%s", path_without_extension(name), path_extension(path)) : NULL;
    return leads_to(name, path) ? note(substituter, RULE_SHORT_PATH, path, name) : copy_input(substituter, path);
}

static const char *substitute_path(Substituter *substituter, const Argument *argument, const char *path) {
    FileKind kind = os_file_info(path).kind;
    bool is_output = argument->option && (argument->option->traits & OPTION_OUTPUT);
    const char *name = NULL;
    if (os_fits_code_page(path)) {
        // nvcc completes a source's path from the working folder.
        if (!argument->name && kind == FILE_REGULAR && !os_fits_code_page(os_full_path(path)))
            name = substitute_folders(substituter, path);
        return name ? name : path;
    }
    if (kind == FILE_MISSING && !is_output)
        return path;
    if (kind == FILE_FOLDER || os_fits_code_page(path_name(path)))
        name = substitute_folders(substituter, path);
    else
        name = is_output ? substitute_output(substituter, path) : substitute_input(substituter, path);
    return name ? name : path;
}

// For the host compiler's options, as in /Fd"C:\...": the folders of each absolute path in the text.
static const char *substitute_within(Substituter *substituter, const char *text) {
    for (size_t at = 0; text[at] && !os_fits_code_page(text + at); at++) {
        if (text[at + 1] != ':' || !path_is_absolute(text + at))
            continue;
        for (size_t end = strlen(text); end > at + 2; end--) {
            const char *folder = text_copy(text + at, end - at);
            if (!strchr("/\\\" ,", text[end]) || os_file_info(folder).kind != FILE_FOLDER)
                continue;
            const char *name = os_fits_code_page(folder) ? NULL : substitute_folders(substituter, folder);
            text = name ? text_format("%.*s%s%s", (int)at, text, name, text + end) : text;
            break;
        }
    }
    return text;
}

static const char *substitute_value(Substituter *substituter, const Argument *argument) {
    unsigned traits = argument->option ? argument->option->traits : argument->name ? 0 : OPTION_PATH;
    if (!(traits & OPTION_PATH))
        return traits & OPTION_WORDS ? substitute_within(substituter, argument->value) : argument->value;
    if (!(traits & OPTION_LIST))
        return substitute_path(substituter, argument, argument->value);
    if (os_fits_code_page(argument->value))
        return argument->value;
    TextList items = words_from_list(argument->value);
    for (size_t i = 0; i < items.count; i++) {
        const char *name = substitute_path(substituter, argument, items.items[i]);
        items.items[i] = strchr(name, ',') ? text_format("\"%s\"", name) : name;
    }
    return list_join(&items, ",");
}

static void shorten_working_folder(Substituter *substituter) {
    const char *folder = os_working_folder();
    const char *name = os_fits_code_page(folder) || !is_on(substituter, RULE_SHORT_PATH) ? NULL : os_short_path(folder);
    if (name && leads_to(name, folder) && os_set_working_folder(name))
        note(substituter, RULE_SHORT_PATH, folder, name);
}

Substitutes substitutes_find(const Command *given, const RuleSet *rules) {
    Substitutes found = {.command = command_copy(given)};
    Command *command = &found.command;
    Substituter substituter = {.found = &found, .command = command, .rules = rules};
    shorten_working_folder(&substituter);
    for (size_t i = 0; i < command->count; i++) {
        Argument *argument = &command->items[i];
        substituter.argument = i + 1;
        // An options file is the easy case: nvcc gets what it holds instead.
        if (argument->file_end && !os_fits_code_page(argument->value) && is_on(&substituter, RULE_STAND_IN_FILE)) {
            argument->edited = true;
            note(&substituter, RULE_STAND_IN_FILE, argument->value, "its contents");
        } else if (argument->value && !argument->file_end) {
            const char *value = substitute_value(&substituter, argument);
            if (!text_equal(value, argument->value))
                argument_set_value(argument, value);
        }
    }
    for (size_t i = 0; i < substituter.source_folders.count; i++) {
        TextList words = LIST("-I", substituter.source_folders.items[i]);
        command_add(command, &words);
    }
    return found;
}
