#include "run/shells.h"

#include "base/quote.h"
#include "os/os.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name, *value;
    bool extends; // the variable's present value follows, and is left for the shell to fill in
} Assignment;

static Assignment read_setting(const char *setting) {
    const char *name = text_copy(setting, strcspn(setting, "=")), *value = setting + strlen(name) + 1;
    const char *before = os_variable(name);
    if (before && *before && (text_equal(value, before) || text_ends(value, text_format(";%s", before))))
        return (Assignment){name, text_copy(value, strlen(value) - strlen(before)), true};
    return (Assignment){name, value, false};
}

static unsigned code_point(const char *text, size_t length) {
    unsigned point = (unsigned char)text[0] & (length > 1 ? 0x7FU >> length : 0xFFU);
    for (size_t i = 1; i < length; i++)
        point = point << 6 | ((unsigned char)text[i] & 0x3FU);
    return point;
}

void shells_print_powershell(const TextList *settings) {
    for (size_t i = 0; i < settings->count; i++) {
        Assignment assignment = read_setting(settings->items[i]);
        printf("$env:%s = '", assignment.name);
        for (const char *at = assignment.value; *at;) {
            size_t length = quote_utf8_length(at);
            if (length != 1 || *at < ' ')
                printf("' + [char]::ConvertFromUtf32(0x%X) + '", code_point(at, length));
            else
                printf(*at == '\'' ? "%c'" : "%c", *at);
            at += length ? length : 1;
        }
        printf("'%s\n", assignment.extends ? text_format(" + $env:%s", assignment.name) : "");
    }
}

void shells_print_cmd(const TextList *settings) {
    Buffer lines = {0};
    for (size_t i = 0; i < settings->count; i++) {
        Assignment assignment = read_setting(settings->items[i]);
        buffer_format(&lines, "@set \"%s=", assignment.name);
        bool quoted = true;
        for (const char *at = assignment.value; *at; at++) {
            quoted ^= *at == '"';
            buffer_add_text(&lines, *at == '%' ? "%" : !quoted && strchr("&|<>^()", *at) ? "^" : "");
            buffer_add_char(&lines, *at);
        }
        buffer_format(&lines, "%s\"\r\n", assignment.extends ? text_format("%%%s%%", assignment.name) : "");
    }
    // cmd.exe reads a batch file in the console's code page.
    printf("%s%s", text_is_ascii(buffer_text(&lines)) ? "" : "@chcp 65001 >nul\r\n", buffer_text(&lines));
}
