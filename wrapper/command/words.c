#include "command/words.h"

#include "base/memory.h"
#include "os/os.h"

#include <string.h>

// How far `text` runs before one of the separators that is neither quoted nor, if `escapes`, after a backslash.
static size_t piece_length(const char *text, const char *separators, bool escapes) {
    size_t length = 0;
    for (bool quoted = false; text[length] && (quoted || !strchr(separators, text[length])); length++) {
        if (escapes && text[length] == '\\' && (OS_WINDOWS ? text[length + 1] == '"' : text[length + 1] != '\0'))
            length++;
        else if (text[length] == '"')
            quoted = !quoted;
    }
    return length;
}

TextList words_from_variable(const char *text) {
    TextList words = {0};
    while (text && *(text += strspn(text, " \t"))) {
        size_t length = piece_length(text, " \t", false);
        list_add(&words, text_copy(text, length));
        text += length;
    }
    return words;
}

bool words_fit_variable(const char *word) {
    return *word && !strpbrk(word, " \t\"");
}

// Drops each escaping backslash, then each quote that no backslash is left in front of.
static const char *unescape(const char *text, size_t length) {
    char *word = text_copy(text, length), *end = word, previous = '\0';
    for (size_t i = 0; i < length; i++) {
        // On Windows a backslash separates folders, and escapes only a quote.
        if (OS_WINDOWS && text[i] == '\\' && i + 1 < length && text[i + 1] == '"') {
            *end++ = text[++i];
            continue;
        }
        if (!OS_WINDOWS && text[i] == '\\' && i + 1 < length)
            i++;
        if (text[i] != '"' || previous == '\\')
            *end++ = text[i];
        previous = text[i];
    }
    *end = '\0';
    return word;
}

TextList words_from_options_file(const char *text) {
    static const char blanks[] = " \t\r\n";
    TextList words = {0};
    while (*(text += strspn(text, blanks))) {
        size_t length = piece_length(text, blanks, true);
        list_add(&words, unescape(text, length));
        text += length;
    }
    return words;
}

TextList words_from_response_file(const char *text) {
    static const char blanks[] = " \t\r\n\f\v";
    TextList words = {0};
    while (*(text += strspn(text, blanks))) {
        Buffer word = {0};
        for (char quote = 0; *text && (quote || !strchr(blanks, *text)); text++) {
            if (*text == '\\' && text[1])
                buffer_add_char(&word, *++text);
            else if (quote ? *text == quote : *text == '"' || *text == '\'')
                quote = (char)(quote ? 0 : *text);
            else
                buffer_add_char(&word, *text);
        }
        list_add(&words, buffer_text(&word));
    }
    return words;
}

SpanList words_list_spans(const char *value, bool at_blanks) {
    const char *separators = at_blanks ? ", \t\"" : ",";
    SpanList spans = {0};
    for (size_t at = 0; value[at += strspn(value + at, at_blanks ? separators : ", ")];) {
        size_t length = piece_length(value + at, separators, true);
        *APPEND(&spans) = (Span){at, length};
        at += length;
    }
    return spans;
}

TextList words_from_list(const char *value) {
    SpanList spans = words_list_spans(value, false);
    TextList items = {0};
    for (size_t i = 0; i < spans.count; i++) {
        const char *start = value + spans.items[i].start;
#ifdef _WIN32
        // Backslashes are folder separators there.
        TextList unquoted = text_split(text_copy(start, spans.items[i].length), "\"");
        list_add(&items, list_join(&unquoted, ""));
#else
        list_add(&items, unescape(start, spans.items[i].length));
#endif
    }
    memory_free(spans.items);
    return items;
}

const char *words_escape_item(const char *text) {
    Buffer item = {0};
    for (; *text; text++) {
        if (*text == ',')
            buffer_add_char(&item, '\\');
        buffer_add_char(&item, *text);
    }
    return buffer_text(&item);
}
