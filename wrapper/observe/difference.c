#include "observe/difference.h"

#include "base/memory.h"
#include "observe/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *file;
    uint32_t number;
    uint64_t hash; // of its tokens
    bool in_device;
} Line;

typedef struct {
    Line *items;
    size_t count;
} Lines;

static int by_place(const void *a, const void *b) {
    const Line *first = a, *second = b;
    int by_file = strcmp(first->file, second->file);
    return by_file ? by_file : (first->number > second->number) - (first->number < second->number);
}

static void add_token(Lines *lines, const char *file, const Token *token) {
    Line place = {.file = file, .number = token->line};
    if (!lines->count || by_place(&lines->items[lines->count - 1], &place))
        *APPEND(lines) = place;
    Line *line = &lines->items[lines->count - 1];
    line->hash = text_hash(line->hash, token->text, token->length);
    line->in_device |= token->in_device == SURELY || (!token->starts_line && token_is(token, "global"));
}

// Each line that has tokens, once and in order.
static Lines lines_of(const char *text, const TextList *foreign_folders) {
    Parts parts = parts_of_project(text, foreign_folders);
    Scope scope = {.exact = true};
    Lines lines = {0};
    for (size_t i = 0; i < parts.count; i++) {
        TokenList tokens = part_tokens(&parts.items[i], &scope);
        for (size_t j = 0; j < tokens.count; j++)
            add_token(&lines, parts.items[i].file, &tokens.items[j]);
        memory_free(tokens.items);
    }
    if (!lines.count)
        return lines;
    qsort(lines.items, lines.count, sizeof *lines.items, by_place);
    size_t kept = 0;
    for (size_t i = 1; i < lines.count; i++) {
        if (by_place(&lines.items[kept], &lines.items[i]))
            lines.items[++kept] = lines.items[i];
        else
            lines.items[kept].hash += lines.items[i].hash;
    }
    lines.count = kept + 1;
    return lines;
}

Difference difference_find(const char *before, const char *after, const TextList *foreign_folders) {
    Lines old = lines_of(before, foreign_folders), new = lines_of(after, foreign_folders);
    Difference difference = {0};
    const Line *lost = NULL; // since the last line that both have
    bool gained = false;
    for (size_t i = 0, j = 0; i < old.count || j < new.count;) {
        int order = i == old.count ? 1 : j == new.count ? -1 : by_place(&old.items[i], &new.items[j]);
        const Line *line = order > 0 ? &new.items[j] : &old.items[i];
        if (!difference.file && (order || line->hash != new.items[j].hash))
            difference.file = line->file;
        if (!order && lost && !gained)
            break;
        lost = !order ? NULL : lost || order > 0 || !line->in_device ? lost : line;
        gained = order > 0 || (order && gained);
        i += order <= 0;
        j += order >= 0;
    }
    if (lost && !gained)
        difference.emptied = text_format("%s:%u", lost->file, lost->number);
    return difference;
}
