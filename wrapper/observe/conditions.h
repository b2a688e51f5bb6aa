// #if and its relatives, as far as they can be judged without the preprocessor.
#ifndef OBSERVE_CONDITIONS_H
#define OBSERVE_CONDITIONS_H

#include "observe/scope.h"

typedef struct {
    Certainty around, taken_before, live;
    size_t braces; // open at the #if; each branch starts from there
} Condition;

typedef struct {
    Condition *items;
    size_t count;
    Certainty outer; // how live the #include of this file was
} Conditions;

Certainty conditions_live(const Conditions *conditions);

// Takes a directive's tokens, from its name on; `file_end` lies past the file's last token. False if it is no
// conditional.
bool conditions_follow(Conditions *conditions, Scope *scope, const Token *name, const Token *end, const Token *file_end,
                       const TextSet *macros);

#endif
