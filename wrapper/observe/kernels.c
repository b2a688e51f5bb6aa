#include "observe/kernels.h"

#include "base/memory.h"
#include "base/text.h"

enum { DECLARED = 1, DEFINED = 2, TEMPLATE = 4, INSTANTIATED = 8, PRIVATE = 16, USED = 32, LAUNCHED = 64 };

// Keeps the scan linear whatever the source holds.
enum { LONGEST_DECLARATION = 512 };

typedef struct {
    int with, without;
} Sign;

static const Sign signs[] = {
    [SIGN_FOREIGN_KERNEL] = {DECLARED | LAUNCHED, DEFINED},
    [SIGN_FOREIGN_TEMPLATE] = {DECLARED | LAUNCHED | TEMPLATE, DEFINED},
    [SIGN_UNUSED_KERNEL] = {DEFINED, USED | PRIVATE | TEMPLATE},
    [SIGN_UNUSED_DECLARED] = {DEFINED | DECLARED, USED | PRIVATE | TEMPLATE},
    [SIGN_UNUSED_INSTANCE] = {DEFINED | INSTANTIATED, USED | PRIVATE},
};

static bool ends_statement(const Token *token) {
    return token_is(token, ";") || token_is(token, "{") || token_is(token, "}");
}

// What the words before `__global__` say.
static int read_specifiers(const Token *first, const Token *global) {
    int facts = 0;
    for (const Token *at = global; at > first && global - at < LONGEST_DECLARATION && !ends_statement(at - 1); at--) {
        if (token_is(at - 1, "static"))
            facts |= PRIVATE;
        if (token_is(at - 1, "template"))
            facts |= TEMPLATE | (token_is(at, "<") ? 0 : INSTANTIATED);
        if (token_is(at - 1, "extern") && token_is(at, "template"))
            facts &= ~INSTANTIATED;
    }
    return facts;
}

// Notes the kernel that is declared at `global`, and returns its name: the first word before a ( or a < that is no
// attribute.
static const Token *follow_declaration(Kernels *kernels, const TokenList *tokens, const Token *global) {
    const Token *end = tokens->items + tokens->count, *name = NULL, *at = global + 1;
    int facts = read_specifiers(tokens->items, global);
    for (int depth = 0; at + 1 < end && at - global < LONGEST_DECLARATION && !ends_statement(at); at++) {
        depth += token_is(at, "(") - token_is(at, ")");
        if (!name && !depth && at->kind == TOKEN_NAME && !text_starts(at->text, "__") &&
            (token_is(at + 1, "(") || token_is(at + 1, "<")))
            name = at;
    }
    if (!name)
        return global;
    if (token_is(at, "{"))
        facts |= DEFINED;
    else if (!(facts & INSTANTIATED))
        facts |= DECLARED;
    facts |= textset_get(&kernels->seen, name->text, name->length);
    textset_put(&kernels->seen, name->text, name->length, facts);
    return name;
}

void kernels_follow(Kernels *kernels, const TokenList *tokens) {
    const Token *end = tokens->items + tokens->count;
    for (const Token *at = tokens->items; at < end; at++) {
        if (at->live == SURELY_NOT || at->kind != TOKEN_NAME || at + 1 == end)
            continue;
        int facts = textset_get(&kernels->seen, at->text, at->length);
        if (facts)
            textset_put(&kernels->seen, at->text, at->length, facts | USED | (at[1].text[0] == '<' ? LAUNCHED : 0));
        else if (token_is(at, "__global__"))
            at = follow_declaration(kernels, tokens, at);
    }
}

bool kernels_show(const Kernels *kernels, KernelSign sign) {
    const Sign *wanted = &signs[sign];
    for (size_t i = 0; sign && i < kernels->seen.capacity; i++)
        if ((kernels->seen.entries[i].value & (wanted->with | wanted->without)) == wanted->with)
            return true;
    return false;
}

void kernels_next_source(Kernels *kernels) {
    for (size_t i = 0; i < kernels->seen.capacity; i++)
        kernels->seen.entries[i].value &= DECLARED | TEMPLATE | PRIVATE;
}
