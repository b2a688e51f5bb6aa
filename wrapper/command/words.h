// The compilers' ways of cutting text into pieces: flag variables, options files and list values.
#ifndef COMMAND_WORDS_H
#define COMMAND_WORDS_H

#include "base/text.h"

// NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS: blanks split, double quotes group and stay.
TextList words_from_variable(const char *text);
bool words_fit_variable(const char *word);

// Up to the first NUL: white space splits, double quotes group and go, a backslash escapes.
TextList words_from_options_file(const char *text);

// gcc's @file: the same, and single quotes group too.
TextList words_from_response_file(const char *text);

// The items of a comma list, without their quotes and escapes.
TextList words_from_list(const char *value);

typedef struct {
    size_t start, length;
} Span;

typedef struct {
    Span *items;
    size_t count;
} SpanList;

// Where a list's items lie, for editing one and keeping the bytes of the rest. `at_blanks` also cuts them at blanks
// and quotes, as the tool that gets the list will.
SpanList words_list_spans(const char *value, bool at_blanks);

// An item that a list option will read back as `text`.
const char *words_escape_item(const char *text);

#endif
