#include "apply/replace.h"

#include "base/memory.h"
#include "base/tokens.h"

#include <stdlib.h>

// An insertion goes before what is replaced at the same place.
static int by_place(const void *a, const void *b) {
    const Replacement *first = a, *second = b;
    if (first->offset != second->offset)
        return first->offset < second->offset ? -1 : 1;
    return (first->length > second->length) - (first->length < second->length);
}

void replace_in(Buffer *text, Replacements *replacements) {
    if (!replacements->count)
        return;
    qsort(replacements->items, replacements->count, sizeof(Replacement), by_place);
    Buffer replaced = {0};
    size_t copied = 0;
    for (size_t i = 0; i < replacements->count; i++) {
        const Replacement *replacement = &replacements->items[i];
        if (replacement->offset < copied)
            continue;
        buffer_add(&replaced, buffer_text(text) + copied, replacement->offset - copied);
        buffer_add_text(&replaced, replacement->text);
        copied = replacement->offset + replacement->length;
    }
    buffer_add(&replaced, buffer_text(text) + copied, text->size - copied);
    buffer_free(text);
    *text = replaced;
}

static bool orders(const Token *token) {
    return token_is(token, "<") || token_is(token, "<=") || token_is(token, ">") || token_is(token, ">=");
}

static bool is_ordered_zero(const Token *token) {
    bool is_zero = token_is(token, "0") || token_is(token, "NULL") || token_is(token, "nullptr");
    bool ends_template_argument = token_is(token + 1, ">") || token_is(token + 1, ",");
    if (!is_zero || (ends_template_argument && token_is(token - 1, "<")) ||
        (token_is(token - 1, ",") && token_is(token + 1, ">")))
        return false;
    return orders(token - 1) || orders(token + 1);
}

void replace_ordered_zeros(Replacements *replacements, const Buffer *text, int line) {
    TokenList tokens = tokens_read(buffer_text(text), text->size);
    for (size_t i = 1; i + 1 < tokens.count; i++) {
        const Token *token = &tokens.items[i];
        if (token->line == (uint32_t)line && is_ordered_zero(token))
            *APPEND(replacements) =
                (Replacement){(size_t)(token->text - buffer_text(text)), token->length, "nvcc_shim_zero()"};
    }
    memory_free(tokens.items);
}
