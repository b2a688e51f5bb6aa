#include "apply/copies.h"

#include "base/path.h"
#include "base/textset.h"
#include "command/words.h"
#include "apply/replace.h"
#include "base/memory.h"

#include <string.h>

// The two halves of the tree. A copy's path is one of these and then the original's, as the user spelled it.
typedef struct {
    const char *absolute, *relative;
} Tree;

// The working folder stands deep in its half, so that a path may climb as far as it could in the original.
static Tree tree_in(const char *folder) {
    const char *relative = path_join(folder, "r");
    for (size_t depth = text_split(os_working_folder(), "/\\").count; depth > 0; depth--)
        relative = path_join(relative, "_");
    return (Tree){path_join(folder, "a"), text_format("%s/", relative)};
}

// NULL if the path climbs out of the private folder.
static const char *copy_path(const Tree *tree, const char *path) {
    bool absolute = path_is_absolute(path);
    TextList parts = text_split(path, OS_WINDOWS ? "/\\" : "/");
    size_t depth = absolute ? 0 : text_split(os_working_folder(), "/\\").count;
    for (size_t i = 0; i < parts.count; i++) {
        if (text_equal(parts.items[i], "..") && !depth--)
            return NULL;
        depth += !text_equal(parts.items[i], "..") && !text_equal(parts.items[i], ".");
    }
    if (OS_WINDOWS && absolute && path[1] == ':')
        return text_format("%s/%c%s", tree->absolute, path[0], path + 2);
    return text_format("%s%s", absolute ? tree->absolute : tree->relative, path);
}

// The line that the step is for, or 0 if it is another step or for another file.
static int line_of_step(const Fix *fix, Step step, const char *path) {
    const char *colon = fix->kind == FIX_STEP && fix->step == step ? strrchr(fix->place, ':') : NULL;
    bool is_there =
        colon && text_equal(os_real_path(text_copy(fix->place, (size_t)(colon - fix->place))), os_real_path(path));
    return is_there ? text_number(colon + 1, NULL) : 0;
}

// The #line gives diagnostics, __FILE__ and debug information the original's name.
static bool write_copy(const char *copy, const char *path, Decoding decoding, const Plan *plan) {
    Buffer text = {0}, start = {0};
    if (os_read_file(path, SCAN_FILE_BYTES, &text) != READ_DONE)
        return false;
    encoding_decode(decoding, &text);
    Replacements replacements = {0};
    for (size_t i = 0; i < plan->count; i++) {
        int line = line_of_step(&plan->items[i], STEP_ZEROS, path);
        if (line)
            replace_ordered_zeros(&replacements, &text, line);
        if (line_of_step(&plan->items[i], STEP_DECLARE, path))
            buffer_format(&start, "void *%s();\n", plan->items[i].to);
    }
    buffer_add_text(&start, "#line 1 \"");
    for (const char *at = path; *at; at++)
        buffer_format(&start, "%s%c", strchr("\\\"\n", *at) ? "\\" : "", *at == '\n' ? 'n' : *at);
    buffer_add_text(&start, "\"\n");
    *APPEND(&replacements) =
        (Replacement){text_starts(buffer_text(&text), UTF8_MARK) ? strlen(UTF8_MARK) : 0, 0, start.data};
    replace_in(&text, &replacements);
    bool done = os_write_file_in_place(copy, text.data, text.size);
    buffer_free(&text);
    return done;
}

// A file that is reached by two paths is copied once, which keeps #pragma once true.
static bool write_copies(const Tree *tree, const Scan *scan, const Plan *plan) {
    TextSet numbers = {0};
    TextList written = {0};
    for (size_t i = 0; i < scan->spellings.count; i++) {
        const char *path = scan->spellings.items[i], *copy = copy_path(tree, path), *real = os_real_path(path);
        if (!copy || !real || os_file_info(path).size > SCAN_FILE_BYTES)
            continue;
        if (!os_make_folders(path_parent(copy)))
            return false;
        if (os_file_info(copy).kind != FILE_MISSING)
            continue;
        int first = textset_get(&numbers, real, strlen(real));
        const char *redirection =
            written.items && first ? text_format("#include \"%s\"\n", written.items[first - 1]) : NULL;
        if (redirection ? !os_write_file_in_place(copy, redirection, strlen(redirection))
                        : !write_copy(copy, path, scan->decoding, plan))
            return false;
        list_add(&written, copy);
        textset_put(&numbers, real, strlen(real), first ? first : (int)written.count);
    }
    return true;
}

// The copy of a file or folder, or NULL if it has none.
static const char *existing_copy(const Tree *tree, const char *path) {
    const char *copy = copy_path(tree, path);
    return copy && os_file_info(copy).kind != FILE_MISSING ? copy : NULL;
}

// A folder stays behind its copy, for the headers that the scan could not see.
static void redirect_list(const Tree *tree, Argument *argument, bool folders) {
    TextList items = words_from_list(argument->value), redirected = {0};
    SpanList spans = words_list_spans(argument->value, false);
    for (size_t i = 0; i < items.count; i++) {
        const char *copy = existing_copy(tree, items.items[i]);
        if (copy)
            list_add(&redirected, words_escape_item(copy));
        if (!copy || folders)
            list_add(&redirected, text_copy(argument->value + spans.items[i].start, spans.items[i].length));
    }
    argument_set_value(argument, list_join(&redirected, ","));
}

// The same for an option of gcc's, which holds one path.
static void redirect_one(const Tree *tree, Command *command, size_t index, bool folder) {
    TextList original = command->items[index].words;
    const char *copy = existing_copy(tree, command->items[index].value);
    if (copy)
        argument_set_value(&command->items[index], copy);
    if (copy && folder)
        command_add(command, &original);
}

static void redirect(const Tree *tree, const Scan *scan, Command *command) {
    for (size_t i = 0, count = command->count; i < count; i++) {
        Argument *argument = &command->items[i];
        bool folders =
            argument_is(argument, "-I") || argument_is(argument, "-isystem") || argument_is(argument, "-iquote");
        bool headers = argument->option && (folders || argument_is(argument, "-include"));
        if (headers && (argument->option->traits & OPTION_REPEATED))
            redirect_one(tree, command, i, folders);
        else if (headers)
            redirect_list(tree, argument, folders);
        else if (!argument->name && argument->words.count && existing_copy(tree, argument->value))
            argument_set_value(argument, existing_copy(tree, argument->value));
    }
    // A header that a macro names was not copied, and may lie beside the original of the file that includes it.
    TextList beside = {0};
    for (size_t i = 0; i < scan->unfollowed.count; i++)
        list_add_new(&beside, path_parent(scan->unfollowed.items[i]));
    for (size_t i = 0; i < beside.count; i++) {
        const char *folder = words_escape_item(os_quote_for_nvcc(beside.items[i]));
        TextList words = LIST(text_format("-Xcompiler=%s%s", OS_WINDOWS ? "-I" : "-iquote", folder));
        words = command->tool->from_nvcc(&words);
        command_add(command, &words);
    }
}

// Where nvcc or the host compiler may write dependencies or preprocessed text.
static TextList listings_of(const Command *command) {
    const char *output = command_value(command, "-o"), *folder = command_value(command, "-odir");
    TextList names = LIST(command_value(command, "-MF")), stems = output ? LIST(output) : (TextList){0};
    TextList host = command_tool_words(command, "-Xcompiler");
    if (output && command_phase(command) == PHASE_PREPROCESS)
        list_add(&names, output);
    for (size_t i = 0; i < command->count; i++)
        if (!command->items[i].name)
            list_add(&stems, path_name(command->items[i].value));
    for (size_t i = 0; i < stems.count; i++)
        list_add(&names, text_format("%s.d", path_without_extension(stems.items[i])));
    for (size_t i = 0, count = names.count; folder && i < count; i++)
        list_add(&names, path_join(folder, names.items[i]));
    for (size_t i = 0; i < host.count; i++)
        if (text_starts(host.items[i], "-MF") && (host.items[i][3] || i + 1 < host.count))
            list_add(&names, host.items[i][3] ? host.items[i] + 3 : host.items[i + 1]);
    // As the Linux kernel's makefiles do: -Wp,-MD,FILE.
    TextList words = command_flatten(command, 0, false), passed = text_split(list_join(&words, ","), ",\\");
    for (size_t i = 0; i + 2 < passed.count; i++)
        if (text_ends(passed.items[i], "-Wp") && text_matches(passed.items[i + 1], "-M*D"))
            list_add(&names, passed.items[i + 2]);
    return names;
}

// #line does not reach __BASE_FILE__, nor the name of the unit in debug information. Only a compiler that refuses
// pointer > 0 is sure to have the option that covers both.
static void hide_tree(const Tree *tree, const Plan *plan, Command *command) {
    const char *option = plan_step(plan, STEP_ZEROS) ? "-ffile-prefix-map" : "-fdebug-prefix-map";
    TextList words = LIST(text_format("-Xcompiler=%s=%s=", option, words_escape_item(tree->absolute)),
                          text_format("-Xcompiler=%s=%s=", option, words_escape_item(tree->relative)));
    words = command->tool->from_nvcc(&words);
    if (!OS_WINDOWS && (command->tool != &tool_nvcc || !strchr(tree->relative, ' ')))
        command_add(command, &words);
}

bool copies_are_needed(const Plan *plan) {
    return plan_step(plan, STEP_CONVERT) || plan_step(plan, STEP_ZEROS) || plan_step(plan, STEP_DECLARE);
}

Copies copies_make(const Scan *scan, const Plan *plan, Command *command) {
    if (!copies_are_needed(plan))
        return (Copies){0};
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-utf8-"));
    folder = folder ? os_real_path(folder) : NULL;
    Tree tree = folder ? tree_in(folder) : (Tree){0};
    if (!folder || !write_copies(&tree, scan, plan))
        return (Copies){.folder = folder, .fault = os_last_error()};
    Copies copies = {.folder = folder, .listings = listings_of(command)};
    redirect(&tree, scan, command);
    hide_tree(&tree, plan, command);
    return copies;
}

static bool remove_all(Buffer *text, const char *unwanted) {
    const char *at = buffer_text(text), *end = at + text->size, *found;
    size_t length = strlen(unwanted);
    Buffer kept = {0};
    for (; (found = text_find(at, (size_t)(end - at), unwanted, length)); at = found + length) {
        buffer_add(&kept, at, (size_t)(found - at));
        // The letter of a drive gets its colon back.
        if (OS_WINDOWS && text_ends(unwanted, "/a") && text_matches(text_copy(found + length, 3), "/?/")) {
            buffer_format(&kept, "%c:", found[length + 1]);
            found += 2;
        }
    }
    if (at == buffer_text(text))
        return false;
    buffer_add(&kept, at, (size_t)(end - at));
    buffer_free(text);
    *text = kept;
    return true;
}

static bool name_originals(const Tree *tree, Buffer *text) {
    TextList prefixes = LIST(tree->relative, tree->absolute);
    bool changed = false;
    for (size_t i = 0; i < prefixes.count; i++) {
        TextList words = text_split(prefixes.items[i], " ");
        changed |= remove_all(text, prefixes.items[i]);
        changed |= remove_all(text, list_join(&words, "\\ ")); // as in a dependency file
    }
    return changed;
}

void copies_finish(const Copies *copies, Outcome *outcome) {
    if (!copies->folder)
        return;
    Tree tree = tree_in(copies->folder);
    name_originals(&tree, &outcome->out);
    name_originals(&tree, &outcome->err);
    for (size_t i = 0; i < copies->listings.count; i++) {
        Buffer text = {0};
        const char *path = copies->listings.items[i];
        if (os_read_file(path, SIZE_MAX / 2, &text) == READ_DONE && name_originals(&tree, &text))
            os_write_file_in_place(path, text.data, text.size);
        buffer_free(&text);
    }
    os_remove(copies->folder);
}
