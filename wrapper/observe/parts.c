#include "observe/parts.h"

#include "base/memory.h"
#include "base/path.h"
#include "os/os.h"

#include <string.h>

static bool is_foreign(const char *file, const TextList *foreign_folders) {
    const char *real = os_real_path(file);
    for (size_t i = 0; real && i < foreign_folders->count; i++)
        if (path_is_within(real, foreign_folders->items[i]))
            return true;
    return !real && !text_equal(file, "<stdin>");
}

// Reads `# 12 "file" flags` or `#line 12 "file"`.
static const char *read_marker(const char *line, int *number) {
    const char *at = line + 1 + (text_starts(line, "#line") ? strlen("line") : 0);
    *number = text_number(at + strspn(at, " "), &at);
    if (!text_starts(at, " \""))
        return NULL;
    Buffer file = {0};
    for (at += 2; *at && *at != '"' && *at != '\n'; at++)
        buffer_add_char(&file, *at == '\\' && at[1] ? *++at : *at);
    return buffer_text(&file);
}

Parts parts_of_project(const char *text, const TextList *foreign_folders) {
    enum { PROJECT = 1, FOREIGN };
    Parts parts = {0};
    TextSet owners = {0};
    bool in_project = false;
    for (const char *line = text, *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        next += *next != '\0';
        int number = 0;
        const char *file = line[0] == '#' ? read_marker(line, &number) : NULL;
        if (!file) {
            if (in_project)
                parts.items[parts.count - 1].end = next;
            continue;
        }
        if (!textset_get(&owners, file, strlen(file))) {
            bool foreign = is_foreign(file, foreign_folders);
            textset_put(&owners, file, strlen(file), foreign ? FOREIGN : PROJECT);
            if (!foreign)
                list_add(&parts.own, file);
            if (in_project || !foreign)
                list_add(&parts.entered, file);
        }
        in_project = textset_get(&owners, file, strlen(file)) == PROJECT;
        if (in_project)
            *APPEND(&parts) = (Part){file, number, next, next};
    }
    return parts;
}

TokenList part_tokens(const Part *part, Scope *scope) {
    size_t size = (size_t)(part->end - part->start);
    TokenList tokens = tokens_read(text_copy(part->start, size), size);
    for (size_t i = 0; i < tokens.count; i++) {
        Token *token = &tokens.items[i];
        token->line += (uint32_t)part->line - 1;
        token->live = SURELY;
        scope_follow(scope, token, i + 1 < tokens.count ? token + 1 : NULL, &(TextSet){0});
    }
    return tokens;
}
