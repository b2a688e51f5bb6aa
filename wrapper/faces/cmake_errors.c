// Reading CMake's errors, and editing copies of the files that they name.
#include "faces/cmake.h"

#include "apply/replace.h"
#include "base/memory.h"
#include "base/path.h"
#include "decide/findings.h"
#include "os/builds.h"
#include "os/os.h"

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
    TextList lines = text_split(evidence_plain_text(output), "\r\n"), errors = {0};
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

// Those of the rule's texts that lie in that part of the file. An empty one stands for the start of the file.
static Replacements replacements_in(const char *file, size_t start, size_t length, const Rule *rule) {
    Replacements replacements = {0};
    const char *part = text_copy(file + start, length);
    for (size_t i = 0; i + 1 < rule->rewrite.count; i += 2) {
        const char *wanted = rule->rewrite.items[i], *with = rule->rewrite.items[i + 1];
        if (!*wanted && !strstr(file, with))
            *APPEND(&replacements) = (Replacement){0, 0, with};
        for (const char *at = part; *wanted && (at = find_text(at, wanted)); at += strlen(wanted))
            *APPEND(&replacements) = (Replacement){start + (size_t)(at - part), strlen(wanted), with};
    }
    return replacements;
}

// Only the command at that line changes if it holds a text to replace; else the whole file. A mere word may
// mean anything elsewhere.
static Replacements replacements_for(const char *file, int line, const Rule *rule) {
    const char *start = file;
    for (int i = 1; i < line && strchr(start, '\n'); i++)
        start = strchr(start, '\n') + 1;
    Replacements in_command = replacements_in(file, (size_t)(start - file), strcspn(start, ")"), rule);
    bool names_word = rule->rewrite.count && *rule->rewrite.items[0] && is_word(rule->rewrite.items[0]);
    return names_word || in_command.count ? in_command : replacements_in(file, 0, strlen(file), rule);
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
    Replacements replacements = replacements_for(buffer_text(&text), line, rule);
    replace_in(&text, &replacements);
    if (!replacements.count || !os_write_file(copy, text.data, text.size, false))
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
