#include "source/encoding.h"

#include "base/memory.h"
#include "base/quote.h"
#include "os/os.h"

#include <string.h>

enum { FIRST_LEAD_BYTE = 0x81, FIRST_KATAKANA = 0xA1, LAST_KATAKANA = 0xDF };

// A NUL counts against it: that is how UTF-16 without a mark looks.
static bool is_utf8(const char *at, const char *end) {
    while (at < end) {
        size_t length = (signed char)*at > 0 ? 1 : *at ? quote_utf8_length(at) : 0;
        if (!length)
            return false;
        at += length;
    }
    return true;
}

static int marked_code_page(const char *text) {
    return text_starts(text, "\xFF\xFE") ? CODE_PAGE_UTF16_LE : text_starts(text, "\xFE\xFF") ? CODE_PAGE_UTF16_BE : 0;
}

static bool convert(int code_page, Buffer *text) {
    Buffer converted = {0};
    // A UTF-16 mark converts to UTF-8's.
    if (!marked_code_page(text->data))
        buffer_add_text(&converted, UTF8_MARK);
    bool done = os_decode(code_page, text->data, text->size, &converted);
    buffer_free(done ? text : &converted);
    if (done)
        *text = converted;
    return done;
}

TextForm encoding_decode(Decoding decoding, Buffer *text) {
    const char *start = buffer_text(text);
    int marked = marked_code_page(start);
    if (marked)
        return !decoding.marks ? TEXT_UNKNOWN : convert(marked, text) ? TEXT_FROM_MARK : TEXT_INVALID;
    if (is_utf8(start, start + text->size))
        return TEXT_UTF8;
    if (!decoding.code_page || decoding.code_page == CODE_PAGE_UTF8 || text_starts(start, UTF8_MARK))
        return TEXT_UNKNOWN;
    return convert(decoding.code_page, text) ? TEXT_FROM_SETTING : TEXT_INVALID;
}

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
    return *last == '\\' && !is_utf8(comment, last) &&
           (is_second_half(comment, last, false) || is_second_half(comment, last, katakana));
}

// Gives the place after the literal that starts at `at`; one that is left open ends with its line.
static const char *skip_literal(const char *at) {
    char quote = *at++;
    for (; *at && *at != '\n' && *at != quote; at++)
        at += *at == '\\' && at[1];
    return at + (*at == quote);
}

LineList encoding_false_splices(const Buffer *text) {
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
