// Reading CMake's errors, and editing copies of the files that they name.
#include "faces/cmake.h"

#include "base/path.h"
#include "os/builds.h"
#include "os/os.h"
#include "runner/advice.h"

#include <ctype.h>
#include <string.h>

enum { FILE_BYTES = 4 << 20 };

// A place is marked off by tabs, since the rest loses its line breaks.
static void add_error_line(Buffer *error, const char *line) {
    static const char at[] = "CMake Error at ";
    TextList words = text_split(line, " \t");
    const char *text = list_join(&words, " ");
    if (text_matches(line, "CMake Error in *:"))
        buffer_format(error, "\t%s1 ()\t", line + strlen(at));
    else if (text_matches(line, "*:* (*)*") &&
             (text_starts(line, at) || strstr(error->size ? error->data : "", "Call Stack")))
        buffer_format(error, "\t%s\t", line + (text_starts(line, at) ? strlen(at) : strspn(line, " ")));
    else
        buffer_format(error, "%s ", text);
}

TextList cmake_errors(const char *output) {
    TextList lines = text_split(advice_without_colours(output), "\r\n"), errors = {0};
    for (size_t i = 0; i < lines.count;) {
        Buffer error = {0};
        if (!text_starts(lines.items[i], "CMake Error")) {
            i++;
            continue;
        }
        do
            add_error_line(&error, lines.items[i++]);
        while (i < lines.count && !text_starts(lines.items[i], "CMake ") && !text_starts(lines.items[i], "-- "));
        list_add(&errors, error.data);
    }
    return errors;
}

static bool is_name_part(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static bool is_word(const char *text) {
    while (is_name_part(*text))
        text++;
    return !*text;
}

// A word is not found within a longer one.
static const char *find_text(const char *text, const char *wanted) {
    const char *found = strstr(text, wanted);
    while (found && is_word(wanted) &&
           ((found > text && is_name_part(found[-1])) || is_name_part(found[strlen(wanted)])))
        found = strstr(found + 1, wanted);
    return found;
}

static const char *with_replacements(const char *text, size_t length, const Rule *rule) {
    const char *result = text_copy(text, length);
    for (size_t i = 0; i < rule->value.count && i < rule->replace.count; i++) {
        Buffer edited = {0};
        if (!*rule->value.items[i] && !strstr(result, rule->replace.items[i]))
            buffer_add_text(&edited, rule->replace.items[i]);
        for (const char *found; *rule->value.items[i] && (found = find_text(result, rule->value.items[i]));) {
            buffer_format(&edited, "%.*s%s", (int)(found - result), result, rule->replace.items[i]);
            result = found + strlen(rule->value.items[i]);
        }
        result = text_format("%s%s", buffer_text(&edited), result);
    }
    return result;
}

// Only the command at that line changes if it holds a text to replace; else the whole file. A mere word may
// mean anything elsewhere.
static const char *edited_text(const char *text, int line, const Rule *rule) {
    const char *start = text;
    for (int i = 1; i < line && strchr(start, '\n'); i++)
        start = strchr(start, '\n') + 1;
    size_t length = strcspn(start, ")");
    const char *command = with_replacements(start, length, rule);
    bool names_word = rule->value.count && *rule->value.items[0] && is_word(rule->value.items[0]);
    if (!names_word && text_equal(command, text_copy(start, length)))
        return with_replacements(text, strlen(text), rule);
    return text_format("%.*s%s%s", (int)(start - text), text, command, start + length);
}

static bool edit_file(CmakeCopies *copies, const Rule *rule, const char *file, int line) {
    size_t at = 0;
    while (at < copies->originals.count && !text_equal(copies->originals.items[at], file))
        at++;
    bool known = at < copies->originals.count;
    const char *copy = path_join(copies->folder, text_format("cmake-%d-%zu", os_process_id(), at));
    Buffer text = {0};
    if (os_read_file(known ? copy : file, FILE_BYTES, &text) != READ_DONE)
        return false;
    const char *edited = edited_text(buffer_text(&text), line, rule);
    if (text_equal(edited, buffer_text(&text)) || !os_write_file(copy, edited, strlen(edited), false))
        return false;
    if (!known) {
        list_add(&copies->originals, file);
        list_add(&copies->copies, copy);
    }
    return true;
}

const char *cmake_edit_files(CmakeCopies *copies, const Rule *rule, const char *error, const char *source) {
    TextList pieces = text_split(error, "\t");
    for (size_t i = 0; i < pieces.count; i++) {
        const char *place = pieces.items[i], *colon = text_matches(place, "*:* (*)*") ? strchr(place, ':') : NULL;
        int line = colon ? text_number(colon + 1, NULL) : 0;
        const char *file = line ? os_real_path(path_join(source, text_copy(place, (size_t)(colon - place)))) : NULL;
        // Many an error comes through this module, and none is its fault.
        if (file && !strstr(file, "FindPackageHandleStandardArgs") && edit_file(copies, rule, file, line))
            return text_format("%s:%d", file, line);
    }
    return NULL;
}
