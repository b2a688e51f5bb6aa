#include "observe/scan.h"

#include "base/memory.h"
#include "observe/parts.h"

#include <string.h>

// The markers give headers by their whole paths, so each tail of one may be what the #include said.
static void note_includes(Matcher *matcher, const Parts *parts) {
    for (size_t i = 0; parts->count && i < parts->entered.count; i++) {
        bool in_project = list_has(&parts->own, parts->entered.items[i]);
        for (const char *slash = parts->entered.items[i]; (slash = strchr(slash, '/')); slash++)
            matcher_note_include(matcher, slash + 1, in_project,
                                 (Sighting){.used = SURELY, .file = parts->items[0].file, .line = 1});
    }
}

// gcc breaks a line wherever a system header's macro is expanded, so a file's parts are searched together.
static void search_file(Matcher *matcher, const char *file, TokenList *tokens) {
    matcher_search(matcher, file, tokens, &(TextSet){0});
    tokens->count = 0;
}

Scan scan_preprocessed(const char *text, const TextList *foreign_folders, const Queries *queries) {
    Scan scan = {.sightings = memory_zeroed(queries->count, sizeof(Sighting))};
    Matcher *matcher = matcher_new(queries, scan.sightings);
    Parts parts = parts_of_project(text, foreign_folders);
    Scope scope = {.exact = true};
    TokenList of_file = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const Part *part = &parts.items[i];
        TokenList tokens = part_tokens(part, &scope);
        for (size_t j = 0; j < tokens.count; j++)
            *APPEND(&of_file) = tokens.items[j];
        memory_free(tokens.items);
        if (i + 1 == parts.count || !text_equal(part[1].file, part->file))
            search_file(matcher, part->file, &of_file);
    }
    note_includes(matcher, &parts);
    scan.files = parts.own;
    return scan;
}
