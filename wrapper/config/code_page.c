#include "config/code_page.h"

#include "base/memory.h"
#include "os/os.h"

// Shift-JIS means Microsoft's form: the standard's has a yen sign where C needs its backslash.
static const struct {
    const char *names;
    int code_page;
} encodings[] = {
    {"utf8", CODE_PAGE_UTF8},
    {"utf16 utf16le", CODE_PAGE_UTF16_LE},
    {"utf16be", CODE_PAGE_UTF16_BE},
    {"gbk gb2312 cp936 windows936", 936},
    {"gb18030", CODE_PAGE_GB18030},
    {"shiftjis sjis cp932 windows31j", 932},
    {"eucjp", CODE_PAGE_EUC_JP},
    {"euckr cp949", 949},
    {"big5 cp950", 950},
    {"latin1 iso88591", CODE_PAGE_LATIN_1},
    {"cp1250 windows1250", 1250},
    {"cp1251 windows1251", 1251},
    {"cp1252 windows1252", 1252},
};

int code_page_parse(const char *name) {
    TextList parts = text_split(name, "-_");
    const char *plain = list_join(&parts, "");
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        TextList names = text_split(encodings[i].names, " ");
        if (list_has(&names, plain))
            return encodings[i].code_page;
    }
    return 0;
}
