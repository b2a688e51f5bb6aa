#include "observe/splices.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/encoding.h"

#include <string.h>

enum { FIRST_LEAD_BYTE = 0x81, FIRST_KATAKANA = 0xA1, LAST_KATAKANA = 0xDF };

// Whether a character starts just before `last`, in GBK and Big5, or else in Shift-JIS with its one-byte katakana.
static bool is_second_half(const char *at, const char *last, bool katakana) {
    while (at < last) {
        unsigned char byte = (unsigned char)*at;
        at += byte < FIRST_LEAD_BYTE || (katakana && byte >= FIRST_KATAKANA && byte <= LAST_KATAKANA) ? 1 : 2;
    }
    return at > last;
}

static bool ends_in_false_splice(const char *comment, const char *end) {
    while (end > comment && strchr(" \t\r", end[-1]))
        end--;
    const char *last = end - 1;
    // Common Chinese characters end in a high byte, and before a true backslash would often pass for Shift-JIS.
    bool katakana = (unsigned char)last[-1] < FIRST_KATAKANA;
    return *last == '\\' && !encoding_is_utf8(comment, last) &&
           (is_second_half(comment, last, false) || is_second_half(comment, last, katakana));
}

// Gives the place after the literal that starts at `at`; one that is left open ends with its line.
static const char *skip_literal(const char *at) {
    char quote = *at++;
    for (; *at && *at != '\n' && *at != quote; at++)
        at += *at == '\\' && at[1];
    return at + (*at == quote);
}

LineList splices_find_false(const Buffer *text) {
    LineList lines = {0};
    const char *at = buffer_text(text), *counted = at;
    int line = 1;
    while (*(at += strcspn(at, "/\"'"))) {
        if (text_starts(at, "//")) {
            const char *end = at + strcspn(at, "\n");
            for (; counted < at; counted++)
                line += *counted == '\n';
            if (*end && ends_in_false_splice(at, end))
                *APPEND(&lines) = line;
            at = end;
        } else if (text_starts(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            at = *at == '/' ? at + 1 : skip_literal(at);
        }
    }
    return lines;
}
