#include "base/text.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

char *text_copy(const char *text, size_t length) {
    char *copy = memory_resize(NULL, length + 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

const char *text_format(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return text.data;
}

const char *text_replace(const char *text, const char *mark, const char *with) {
    const char *at = strstr(text, mark);
    return at ? text_format("%.*s%s%s", (int)(at - text), text, with, text_replace(at + strlen(mark), mark, with))
              : text;
}

bool text_equal(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool text_equal_any_case(const char *a, const char *b) {
    return a && b && strcasecmp(a, b) == 0;
}

bool text_starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

bool text_ends(const char *text, const char *suffix) {
    size_t length = strlen(text), wanted = strlen(suffix);
    return length >= wanted && strcmp(text + length - wanted, suffix) == 0;
}

// Not fnmatch: Windows lacks it, and brackets and backslashes are ordinary in the texts matched here.
bool text_matches(const char *text, const char *pattern) {
    const char *after_star = NULL, *retry = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = text;
        } else if (*pattern == *text || *pattern == '?') {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

bool text_matches_any(const char *text, const TextList *patterns) {
    for (size_t i = 0; i < patterns->count; i++)
        if (text_matches(text, patterns->items[i]))
            return true;
    return false;
}

const char *text_line_holding(const char *text, const TextList *patterns) {
    TextList anywhere = {0};
    for (size_t i = 0; i < patterns->count; i++)
        list_add(&anywhere, text_format("*%s*", patterns->items[i]));
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        char *line = text_copy(text, length);
        if (text_matches_any(line, &anywhere))
            return line;
        memory_free(line);
        text += length + (text[length] != '\0');
    }
    return NULL;
}

const char *text_find(const char *bytes, size_t size, const char *wanted, size_t length) {
    if (size < length)
        return NULL;
    const char *last = bytes + (size - length);
    for (const char *at = bytes; at <= last && (at = memchr(at, wanted[0], (size_t)(last - at) + 1)); at++)
        if (memcmp(at, wanted, length) == 0)
            return at;
    return NULL;
}

int text_number(const char *text, const char **end) {
    enum { CAP = 1000000000 };
    char *stop = (char *)text;
    long number = isdigit((unsigned char)*text) ? strtol(text, &stop, 10) : 0;
    if (end)
        *end = stop;
    return number > CAP ? CAP : (int)number;
}

TextList text_split(const char *text, const char *separators) {
    TextList pieces = {0};
    for (char *at = text ? text_copy(text, strlen(text)) : NULL; at && *(at += strspn(at, separators));) {
        list_add(&pieces, at);
        at += strcspn(at, separators);
        if (*at)
            *at++ = '\0';
    }
    return pieces;
}

uint64_t text_hash(uint64_t seed, const void *bytes, size_t size) {
    uint64_t hash = seed ? seed : UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

void list_add(TextList *list, const char *text) {
    *APPEND(list) = text;
}

void list_add_new(TextList *list, const char *text) {
    if (!list_has(list, text))
        list_add(list, text);
}

void list_extend(TextList *list, const TextList *more) {
    for (size_t i = 0; i < more->count; i++)
        list_add(list, more->items[i]);
}

bool list_has(const TextList *list, const char *text) {
    for (size_t i = 0; i < list->count; i++)
        if (text_equal(list->items[i], text))
            return true;
    return false;
}

bool list_equal(const TextList *a, const TextList *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (!text_equal(a->items[i], b->items[i]))
            return false;
    return a->count == b->count;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void list_sort(TextList *list) {
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_texts);
}

const char *list_join(const TextList *list, const char *separator) {
    Buffer joined = {0};
    for (size_t i = 0; i < list->count; i++) {
        buffer_add_text(&joined, i ? separator : "");
        buffer_add_text(&joined, list->items[i]);
    }
    return buffer_text(&joined);
}

TextList list_until_null(const char *const *texts) {
    TextList list = {0};
    while (*texts)
        list_add(&list, *texts++);
    return list;
}
