#include "os/os.h"

#include <iconv.h>

static const char *iconv_name(int code_page) {
    switch (code_page) {
    case CODE_PAGE_UTF16_LE:
        return "UTF-16LE";
    case CODE_PAGE_UTF16_BE:
        return "UTF-16BE";
    case CODE_PAGE_EUC_JP:
        return "EUC-JP";
    case CODE_PAGE_LATIN_1:
        return "ISO-8859-1";
    case CODE_PAGE_GB18030:
        return "GB18030";
    default:
        return text_format("CP%d", code_page);
    }
}

bool os_decode(int code_page, const char *bytes, size_t size, Buffer *utf8) {
    enum { MOST_GROWTH = 4 };
    iconv_t converter = iconv_open("UTF-8", iconv_name(code_page));
    if ((intptr_t)converter == -1)
        return false;
    size_t room = size * MOST_GROWTH;
    char *in = (char *)bytes, *start = buffer_reserve(utf8, room), *out = start;
    bool done = iconv(converter, &in, &size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    buffer_advance(utf8, done ? (size_t)(out - start) : 0);
    return done;
}
