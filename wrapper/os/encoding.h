// Text that is not UTF-8. Only a byte-order mark or the user's setting says what it is instead.
#ifndef OS_ENCODING_H
#define OS_ENCODING_H

#include "base/text.h"

#include <stdbool.h>

typedef struct {
    bool marks;    // UTF-16 with a byte-order mark is converted
    int code_page; // of other text that is not UTF-8; 0 to leave it
} Decoding;

typedef enum {
    TEXT_UTF8,
    TEXT_FROM_MARK,    // converted
    TEXT_FROM_SETTING, // converted
    TEXT_UNKNOWN,      // left, since nothing names its encoding
    TEXT_INVALID,      // left, since it is not in the encoding that was named
} TextForm;

// Replaces `text` by UTF-8 where it can. Converted text starts with UTF8_MARK, by which cl.exe knows it too.
TextForm encoding_decode(Decoding decoding, Buffer *text);

// A NUL counts against it: that is how UTF-16 without a mark looks.
bool encoding_is_utf8(const char *at, const char *end);

#endif
