#include "shadow/guard.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/tokens.h"

// The tokens of the first line, with a blank before each.
static const char *first_line(const TokenList *tokens) {
    Buffer line = {0};
    for (size_t i = 0; i < tokens->count && (!i || !tokens->items[i].starts_line); i++)
        buffer_format(&line, " %.*s", (int)tokens->items[i].length, tokens->items[i].text);
    return buffer_text(&line);
}

static const char *tested_macro(const TokenList *tokens) {
    const char *line = first_line(tokens);
    TextList words = text_split(line, " ()");
    bool negated = text_starts(line, " # if ! defined ") && words.count == 5;
    return negated || (text_starts(line, " # ifndef ") && words.count == 3) ? words.items[words.count - 1] : NULL;
}

static bool guards_all(const TokenList *tokens, const char *macro) {
    const Token *end = tokens->items + tokens->count;
    bool defined = false;
    int depth = 0;
    for (const Token *at = tokens->items; at + 1 < end; at++) {
        if (!at->starts_line || !token_is(at, "#"))
            continue;
        const Token *name = at + 1;
        defined |= token_is(name, "define") && name + 1 < end && token_is(name + 1, macro);
        if (depth == 1 && text_starts(name->text, "el"))
            return false;
        depth += text_starts(name->text, "if") - token_is(name, "endif");
        if (!depth)
            return defined && name + 1 == end;
    }
    return false;
}

const char *guard_of_tokens(const TokenList *tokens) {
    const char *macro = tested_macro(tokens);
    return macro && guards_all(tokens, macro) ? macro : NULL;
}

const char *guard_macro(const char *text, size_t size) {
    TokenList tokens = tokens_read(text, size);
    const char *macro = guard_of_tokens(&tokens);
    memory_free(tokens.items);
    return macro;
}
