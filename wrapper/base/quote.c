#include "base/quote.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *quote_shell(const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
    if (*text && !text[strspn(text, plain)])
        return text;
    Buffer quoted = {0};
    buffer_add_char(&quoted, '\'');
    for (; *text; text++) {
        if (*text == '\'')
            buffer_add_text(&quoted, "'\\''");
        else
            buffer_add_char(&quoted, *text);
    }
    buffer_add_char(&quoted, '\'');
    return quoted.data;
}

bool quote_is_needless(const char *path) {
    for (; *path; path++)
        if ((unsigned char)*path < 0x80 && !isalnum((unsigned char)*path) && !strchr("_-+./@", *path))
            return false;
    return true;
}

const char *quote_shell_words(const TextList *words) {
    TextList quoted = {0};
    for (size_t i = 0; i < words->count; i++)
        list_add(&quoted, quote_shell(words->items[i]));
    return list_join(&quoted, " ");
}

size_t quote_utf8_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    unsigned lead = bytes[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (size_t i = 1; i < length; i++, low = 0x80, high = 0xBF)
        if (bytes[i] < low || bytes[i] > high)
            return 0;
    return length;
}

void quote_json(Buffer *out, const char *text) {
    if (!text) {
        buffer_add_text(out, "null");
        return;
    }
    buffer_add_char(out, '"');
    while (*text) {
        size_t length = quote_utf8_length(text);
        if (!length)
            buffer_add_text(out, "\\ufffd");
        else if (*text == '"' || *text == '\\')
            buffer_format(out, "\\%c", *text);
        else if ((unsigned char)*text < ' ')
            buffer_format(out, "\\u%04x", (unsigned)*text);
        else
            buffer_add(out, text, length);
        text += length ? length : 1;
    }
    buffer_add_char(out, '"');
}

void quote_json_list(Buffer *out, const TextList *list) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < list->count; i++) {
        buffer_add_text(out, i ? "," : "");
        quote_json(out, list->items[i]);
    }
    buffer_add_char(out, ']');
}

const char *quote_read_json(const char **at) {
    if (**at != '"')
        return NULL;
    Buffer text = {0};
    const char *next = *at + 1;
    for (; *next && *next != '"'; next++) {
        bool is_code = text_starts(next, "\\u") && strspn(next + 2, "0123456789abcdef") >= 4;
        long code = is_code ? strtol(text_copy(next + 2, 4), NULL, 16) : 0;
        next += is_code ? strlen("u0000") : *next == '\\' && next[1];
        if (code > ' ')
            buffer_add_text(&text, "\xEF\xBF\xBD");
        else
            buffer_add_char(&text, (char)(is_code ? code : *next));
    }
    *at = next + (*next != '\0');
    return buffer_text(&text);
}

const char *quote_for_terminal(const char *text) {
    Buffer shown = {0};
    while (*text) {
        size_t length = quote_utf8_length(text);
        unsigned char first = (unsigned char)text[0], second = (unsigned char)text[1];
        bool is_safe = length && first >= ' ' && first != 0x7F && !(first == 0xC2 && second < 0xA0);
        buffer_add(&shown, is_safe ? text : "?", is_safe ? length : 1);
        text += length ? length : 1;
    }
    return buffer_text(&shown);
}
