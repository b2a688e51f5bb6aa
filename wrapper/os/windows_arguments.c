// Windows hands a program one line of text, which each program splits for itself.
#include "os/windows_text.h"

#include "base/memory.h"
#include "base/path.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

typedef struct {
    const char *value;
    const char *typed; // with the blanks before it, which may lie inside quotes that were meant to nest
} TypedArgument;

// A global, since only the identity of a pointer can say that no stage has changed its argument.
static struct {
    TypedArgument *items;
    size_t count;
} typed_arguments;

static void add_backslashes(Buffer *text, size_t count) {
    while (count--)
        buffer_add_char(text, '\\');
}

// By the rules of Microsoft's C runtime. Gives the argument's end; `quoted` says whether a quote was left open.
static const char *read_argument(const char *at, Buffer *value, bool *quoted) {
    while (*at && (*quoted || (*at != ' ' && *at != '\t'))) {
        size_t backslashes = strspn(at, "\\");
        at += backslashes;
        add_backslashes(value, *at == '"' ? backslashes / 2 : backslashes);
        if (*at != '"') {
            if (!backslashes)
                buffer_add_char(value, *at++);
        } else if (backslashes % 2 || (*quoted && at[1] == '"')) {
            buffer_add_char(value, '"');
            at += backslashes % 2 ? 1 : 2;
        } else {
            *quoted = !*quoted;
            at++;
        }
    }
    return at;
}

// In the program's own name a backslash escapes nothing.
static const char *skip_program(const char *at) {
    for (bool quoted = false; *at && (quoted || (*at != ' ' && *at != '\t')); at++)
        quoted ^= *at == '"';
    return at;
}

// nvcc puts one more pair of quotes round a step whose program is quoted, for cmd.exe to take off. Behind the shim's
// prefix, they stay on.
static const char *without_outer_quotes(const char *step) {
    const char *start = step + strspn(step, " "), *end = strrchr(start, '"');
    return text_starts(start, "\"\"") ? text_format(" %.*s", (int)(end - start - 1), start + 1) : step;
}

TextList os_start(int argc, char **argv) {
    (void)argc, (void)argv; // the ANSI code page has already damaged these
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The file's name decides the face, however the caller spelled it.
    TextList words = LIST(windows_narrow(_wcslwr(windows_wide(path_name(os_own_path())))));
    for (const char *at = skip_program(windows_narrow(GetCommandLineW())); at[strspn(at, " \t")];) {
        Buffer value = {0};
        bool left_open = false;
        const char *end = read_argument(at + strspn(at, " \t"), &value, &left_open);
        const char *word = text_copy(buffer_text(&value), value.size);
        list_add(&words, word);
        // An open quote would swallow the arguments that a repair adds.
        if (!left_open)
            *APPEND(&typed_arguments) = (TypedArgument){word, text_copy(at, (size_t)(end - at))};
        buffer_free(&value);
        at = words.count == 2 && text_starts(word, "--nvcc-shim-") ? without_outer_quotes(end) : end;
    }
    return words;
}

static const char *quote(const char *word) {
    if (*word && !strpbrk(word, " \t\n\v\"&|<>^"))
        return word;
    Buffer quoted = {0};
    buffer_add_char(&quoted, '"');
    for (;; word++) {
        size_t backslashes = strspn(word, "\\");
        word += backslashes;
        add_backslashes(&quoted, *word == '"' ? 2 * backslashes + 1 : *word ? backslashes : 2 * backslashes);
        if (!*word)
            break;
        buffer_add_char(&quoted, *word);
    }
    buffer_add_char(&quoted, '"');
    return quoted.data;
}

static const char *spelling_of(const char *word) {
    for (size_t i = 0; i < typed_arguments.count; i++)
        if (typed_arguments.items[i].value == word)
            return typed_arguments.items[i].typed;
    // One by one, since a word from an options file may be in the ANSI code page.
    return text_format(" %s", quote(windows_narrow(windows_wide(word))));
}

wchar_t *windows_command_line(const char *program, const TextList *arguments) {
    Buffer line = {0};
    buffer_format(&line, "\"%s\"", program);
    for (size_t i = 0; i < arguments->count; i++)
        buffer_add_text(&line, spelling_of(arguments->items[i]));
    return windows_wide(line.data);
}

const char *os_quote_for_nvcc(const char *word) {
    // cmd.exe takes the first and last quote off a line that starts with one.
    const char *short_path = os_fits_code_page(word) && !strchr(word, ' ') ? NULL : os_short_path(word);
    return quote(short_path ? short_path : word);
}
