// Users' text, made safe for the formats that the shim prints.
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include "base/buffer.h"
#include "base/text.h"

// One word of a POSIX shell, quoted only where needed.
const char *quote_shell(const char *text);
const char *quote_shell_words(const TextList *words);

// With a ? for each control character and each byte that is not UTF-8, which a terminal might obey.
const char *quote_for_terminal(const char *text);

// A JSON string, or null for NULL. A byte that is not UTF-8 becomes U+FFFD.
void quote_json(Buffer *out, const char *text);
void quote_json_list(Buffer *out, const TextList *list);

// The length of the valid UTF-8 character that starts at `text`, or 0.
size_t quote_utf8_length(const char *text);

// Reads a text that quote_json wrote, and moves `at` past it. NULL if none starts there.
const char *quote_read_json(const char **at);

// Whether a path can stand bare in a shell line, a makefile and a list of options. Letters outside ASCII can.
bool quote_is_needless(const char *path);

#endif
