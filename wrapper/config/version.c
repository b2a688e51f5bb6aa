#include "config/version.h"

#include "base/text.h"

enum { LARGEST_PART = 99 };

int version_parse(const char *text, const char **end) {
    int major = text_number(text, &text), minor = *text == '.' ? text_number(text + 1, &text) : 0;
    if (*text == '.')
        text_number(text + 1, &text);
    if (end)
        *end = text;
    return major && major <= LARGEST_PART && minor <= LARGEST_PART ? VERSION(major, minor) : 0;
}

const char *version_name(int version) {
    return text_format("%d.%d", version / 1000, version % 1000 / 10);
}
