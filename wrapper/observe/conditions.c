#include "observe/conditions.h"

#include "base/memory.h"

#include <string.h>

static Certainty least(Certainty a, Certainty b) {
    return a < b ? a : b;
}

static Certainty opposite(Certainty certainty) {
    return (Certainty)(SURELY - certainty);
}

Certainty conditions_live(const Conditions *conditions) {
    return conditions->count ? conditions->items[conditions->count - 1].live : conditions->outer;
}

static Certainty is_defined(const Token *name, const TextSet *macros) {
    return textset_get(macros, name->text, name->length) & MACRO_SURELY_DEFINED ? SURELY : MAYBE;
}

// Knows 0, 1, defined(NAME) and a leading !. All else may go either way.
static Certainty evaluate(const Token *at, const Token *end, const TextSet *macros) {
    bool negated = at < end && token_is(at, "!");
    at += negated;
    Certainty value = MAYBE;
    if (end - at == 1 && (token_is(at, "0") || token_is(at, "1")))
        value = token_is(at, "1") ? SURELY : SURELY_NOT;
    else if ((end - at == 2 || (end - at == 4 && token_is(at + 1, "("))) && token_is(at, "defined"))
        value = is_defined(at + (end - at) / 2, macros);
    return negated ? opposite(value) : value;
}

// `#ifndef NAME`, then `#define NAME` with no value, as the first lines of a file.
static bool is_include_guard(const Token *name, const Token *end, const Token *file_end) {
    return end - name == 2 && file_end - end >= 4 && token_is(end + 1, "define") && end[3].starts_line &&
           end[2].length == name[1].length && memcmp(end[2].text, name[1].text, name[1].length) == 0;
}

static Certainty test_of(const Token *name, const Token *end, const Token *file_end, const TextSet *macros) {
    if (token_is(name, "else"))
        return SURELY;
    if (token_is(name, "if") || token_is(name, "elif") || name + 1 == end)
        return evaluate(name + 1, end, macros);
    Certainty defined = is_defined(name + 1, macros);
    if (token_is(name, "ifdef") || token_is(name, "elifdef"))
        return defined;
    bool first_time = !textset_get(macros, name[1].text, name[1].length);
    return first_time && is_include_guard(name, end, file_end) ? SURELY : opposite(defined);
}

bool conditions_follow(Conditions *conditions, Scope *scope, const Token *name, const Token *end, const Token *file_end,
                       const TextSet *macros) {
    bool opens = token_is(name, "if") || token_is(name, "ifdef") || token_is(name, "ifndef");
    bool continues =
        token_is(name, "else") || token_is(name, "elif") || token_is(name, "elifdef") || token_is(name, "elifndef");
    if (opens) {
        Condition opened = {.around = conditions_live(conditions), .braces = scope->count};
        *APPEND(conditions) = opened;
    }
    if (!conditions->count || !(opens || continues || token_is(name, "endif")))
        return false;
    if (!opens && !continues) {
        conditions->count--;
        return true;
    }
    Condition *condition = &conditions->items[conditions->count - 1];
    Certainty test = test_of(name, end, file_end, macros);
    condition->live = least(condition->around, least(test, opposite(condition->taken_before)));
    condition->taken_before = test > condition->taken_before ? test : condition->taken_before;
    if (condition->live != SURELY_NOT && scope->count > condition->braces)
        scope->count = condition->braces;
    return true;
}
