// Follows braces and declarations to tell device code from host code.
#ifndef OBSERVE_SCOPE_H
#define OBSERVE_SCOPE_H

#include "base/textset.h"
#include "base/tokens.h"

// What the scan knows of a macro: bits, as the values of a TextSet.
enum { MACRO_SEEN = 1, MACRO_SURELY_DEFINED = 2, MACRO_MARKS_DEVICE = 4 };

typedef struct {
    uint8_t in_device; // a Certainty
    uint8_t marks;     // what the declaration before the brace said
} Brace;

typedef struct {
    Brace *items;
    size_t count;
    int parentheses; // open ones
    uint8_t marks;   // of the declaration being read
    uint8_t outer;   // a Certainty: where the file was included
    bool exact;      // the text is preprocessed
    bool unbalanced;
} Scope;

// Whether a macro whose body holds this token can mark a function as device code.
bool scope_marks_device(const Token *token, const TextSet *macros);

// Takes the next token of ordinary code, and sets its `in_device`. `next` may be NULL.
void scope_follow(Scope *scope, Token *token, const Token *next, const TextSet *macros);
Certainty scope_in_device(const Scope *scope);

#endif
