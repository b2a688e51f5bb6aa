#include "observe/scope.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum { MARK_KERNEL = 1, MARK_DEVICE = 2, MARK_DOUBT = 4, MARK_TEMPLATE = 8 };

static unsigned marks_of(const Token *token, const TextSet *macros) {
    if (token->kind != TOKEN_NAME)
        return 0;
    // The preprocessor turns __global__ into __attribute__((global)).
    bool in_attribute = !macros && token[-1].text[0] == '(';
    if (token_is(token, "__global__") || (in_attribute && token_is(token, "global")))
        return token->live == SURELY ? MARK_KERNEL : MARK_DOUBT;
    if (token_is(token, "__device__") || (in_attribute && token_is(token, "device")))
        return MARK_DEVICE;
    if (token_is(token, "template"))
        return MARK_TEMPLATE;
    if (!macros)
        return 0;
    // Macros of headers that are not scanned, such as EIGEN_DEVICE_FUNC, are known only by their names.
    bool marks = (textset_get(macros, token->text, token->length) & MACRO_MARKS_DEVICE) ||
                 text_find(token->text, token->length, "_DEVICE", strlen("_DEVICE"));
    return marks ? MARK_DOUBT : 0;
}

bool scope_marks_device(const Token *token, const TextSet *macros) {
    return marks_of(token, macros) & ~(unsigned)MARK_TEMPLATE;
}

// Only a plain kernel is sure to be compiled: a template or a __device__ function may never be used.
static Certainty certainty_of(const Scope *scope, unsigned marks) {
    if (marks == MARK_KERNEL || (scope->exact && (marks & (MARK_KERNEL | MARK_DEVICE))))
        return SURELY;
    return marks & ~(unsigned)MARK_TEMPLATE ? MAYBE : SURELY_NOT;
}

Certainty scope_in_device(const Scope *scope) {
    return (Certainty)(scope->count ? scope->items[scope->count - 1].in_device : scope->outer);
}

void scope_follow(Scope *scope, Token *token, const Token *next, const TextSet *macros) {
    Certainty around = scope_in_device(scope), declared = certainty_of(scope, scope->marks);
    // A macro's arguments can be a function's body.
    bool in_doubt = around == SURELY_NOT ? scope->marks & MARK_DOUBT : scope->parentheses && !scope->exact;
    token->in_device = (uint8_t)(in_doubt ? MAYBE : around);
    if (token->kind != TOKEN_PUNCTUATION) {
        bool has_previous = !token->starts_line;
        unsigned marks = marks_of(token, scope->exact && has_previous ? NULL : macros);
        // A macro may do anything with its arguments.
        scope->marks |= (uint8_t)(marks && scope->parentheses && !scope->exact ? MARK_DOUBT : marks);
    } else if (token->text[0] == '(' || token->text[0] == ')') {
        scope->parentheses += token->text[0] == '(' ? 1 : -(scope->parentheses > 0);
    } else if (token->text[0] == '{') {
        *APPEND(scope) = (Brace){(uint8_t)(declared > around ? declared : around), scope->marks};
        scope->marks = 0;
    } else if (token->text[0] == '}') {
        scope->unbalanced |= !scope->count;
        uint8_t marks = scope->count ? scope->items[--scope->count].marks : 0;
        // Braces that initialise a member or an argument do not end the declaration.
        scope->marks = next && strchr("{,)", next->text[0]) ? marks : 0;
    } else if (token->text[0] == ';') {
        scope->marks = 0;
    }
}
