// Strings, and lists of them. A list borrows its strings.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_MARK "\xEF\xBB\xBF"

typedef struct {
    const char **items;
    size_t count;
} TextList;

char *text_copy(const char *text, size_t length);
const char *text_format(const char *format, ...) PRINTF_LIKE(1);

// `text` with `with` in place of each `mark`.
const char *text_replace(const char *text, const char *mark, const char *with);

// NULL equals only NULL.
bool text_equal(const char *a, const char *b);
bool text_equal_any_case(const char *a, const char *b);
bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);
bool text_is_ascii(const char *text);

// Whether all of `text` fits `pattern`, in which * is any text and ? any byte.
bool text_matches(const char *text, const char *pattern);
bool text_matches_any(const char *text, const TextList *patterns);

// The first line of `text` that holds one of the patterns, or NULL.
const char *text_line_holding(const char *text, const TextList *patterns);

// Like strstr, for bytes that may hold a NUL.
const char *text_find(const char *bytes, size_t size, const char *wanted, size_t length);

// The number at the start of `text`, capped at a billion; 0 if there is none. `end` may be NULL.
int text_number(const char *text, const char **end);

// The non-empty pieces between any of the `separators`. NULL gives an empty list.
TextList text_split(const char *text, const char *separators);

// FNV-1a. Pass an earlier result, or 0, as `seed`.
uint64_t text_hash(uint64_t seed, const void *bytes, size_t size);

void list_add(TextList *list, const char *text);
void list_add_new(TextList *list, const char *text); // unless it is there already
void list_extend(TextList *list, const TextList *more);
bool list_has(const TextList *list, const char *text);
bool list_equal(const TextList *a, const TextList *b);
void list_sort(TextList *list);
const char *list_join(const TextList *list, const char *separator);

// LIST("a", "b") makes a list of its arguments.
#define LIST(...) list_until_null((const char *const[]){__VA_ARGS__, NULL})
TextList list_until_null(const char *const *texts);

#endif
