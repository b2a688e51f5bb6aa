#include "config/pattern.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

// Keeps the scan linear whatever the source holds.
enum { STEPS_PER_MATCH = 2048 };

typedef struct {
    const Token *end;
    int steps_left;
} Search;

static bool word_is(const char *word, size_t length, const char *text) {
    return length == strlen(text) && memcmp(word, text, length) == 0;
}

static const char *next_word(const char *word) {
    word += strcspn(word, " ");
    return word + strspn(word, " ");
}

Pattern pattern_read(const char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    if (length > 2 && text[0] == '"' && text[length - 1] == '"')
        return (Pattern){.text = text, .anchor = text + 1, .anchor_length = length - 2, .in_string = true};
    bool has_lead = text_starts(text, ". ") || text_starts(text, "-> ") || text_starts(text, "$name ");
    Pattern pattern = {.text = text, .anchor = has_lead ? next_word(text) : text, .has_lead = has_lead};
    pattern.anchor_length = strcspn(pattern.anchor, " ");
    pattern.anchor_is_prefix = pattern.anchor_length > 1 && pattern.anchor[pattern.anchor_length - 1] == '*';
    pattern.anchor_length -= pattern.anchor_is_prefix;
    pattern.last_literal = pattern.anchor;
    for (const char *word = next_word(pattern.anchor); *word && *word != '$'; word = next_word(word)) {
        pattern.last_literal = word;
        pattern.last_literal_offset++;
    }
    return pattern;
}

KernelSign pattern_kernel_sign(const char *text) {
    static const char *const names[] = {[SIGN_FOREIGN_KERNEL] = "$foreign-kernel",
                                        [SIGN_FOREIGN_TEMPLATE] = "$foreign-template-kernel",
                                        [SIGN_UNUSED_KERNEL] = "$unused-kernel",
                                        [SIGN_UNUSED_DECLARED] = "$unused-declared-kernel",
                                        [SIGN_UNUSED_INSTANCE] = "$unused-instantiation"};
    for (size_t i = SIGN_FOREIGN_KERNEL; i < COUNT_OF(names); i++)
        if (text_equal(text, names[i]))
            return (KernelSign)i;
    return SIGN_NONE;
}

bool pattern_is_valid(const char *text) {
    Pattern pattern = pattern_read(text);
    if (pattern.in_string || pattern_kernel_sign(text) || word_is(pattern.anchor, pattern.anchor_length, "<<<"))
        return true;
    for (size_t i = 0; i < pattern.anchor_length; i++)
        if (!isalnum((unsigned char)pattern.anchor[i]) && pattern.anchor[i] != '_')
            return false;
    return pattern.anchor_length > 0;
}

static bool is_identifier(const Token *token) {
    static const char *const keywords[] = {"return", "else", "do", "case", "throw", "new", "delete", "sizeof"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (token_is(token, keywords[i]))
            return false;
    return token->kind == TOKEN_NAME;
}

static bool word_fits(const char *word, size_t length, const Token *token) {
    if (word_is(word, length, "$name"))
        return is_identifier(token);
    if (length > 1 && word[length - 1] == '*')
        return token->length >= length - 1 && memcmp(token->text, word, length - 1) == 0;
    return token->length == length && memcmp(token->text, word, length) == 0;
}

static bool is_one_of(const Token *token, const char *characters) {
    return token->kind == TOKEN_PUNCTUATION && token->length == 1 && strchr(characters, token->text[0]);
}

static const Token *skip_argument(Search *search, const Token *token) {
    for (int depth = 0; token < search->end && search->steps_left-- > 0; token++) {
        if (!depth && is_one_of(token, ",;)]}"))
            break;
        depth += is_one_of(token, "([{") - is_one_of(token, ")]}");
    }
    return token;
}

static bool rest_matches(Search *search, const char *word, const Token *token) {
    for (; *word; word = next_word(word)) {
        size_t length = strcspn(word, " ");
        if (token == search->end || search->steps_left-- <= 0)
            return false;
        if (word_is(word, length, "$any")) {
            for (; token < search->end && search->steps_left > 0; token++) {
                if (rest_matches(search, next_word(word), token))
                    return true;
                if (is_one_of(token, ";{}"))
                    break;
            }
            return false;
        }
        const Token *after =
            word_is(word, length, "$arg") ? skip_argument(search, token) : token + word_fits(word, length, token);
        if (after == token)
            return false;
        token = after;
    }
    return true;
}

bool pattern_matches(const Pattern *pattern, const TokenList *tokens, size_t index) {
    const Token *token = &tokens->items[index];
    if (pattern->in_string)
        return text_find(token->text, token->length, pattern->anchor, pattern->anchor_length) != NULL;
    size_t last = index + pattern->last_literal_offset;
    if (last >= tokens->count || tokens->items[last].text[0] != pattern->last_literal[0])
        return false;
    bool fits =
        pattern->anchor_is_prefix ? token->length >= pattern->anchor_length : token->length == pattern->anchor_length;
    if (!fits || memcmp(token->text, pattern->anchor, pattern->anchor_length) != 0)
        return false;
    // The word before a macro's body is its name, and the last word of a directive has nothing to do with what follows.
    if (pattern->has_lead && (!index || token[-1].live == SURELY_NOT))
        return false;
    Search search = {tokens->items + tokens->count, STEPS_PER_MATCH};
    return rest_matches(&search, pattern->text, token - pattern->has_lead);
}
