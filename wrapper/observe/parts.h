// The preprocessor's output, by the files that it came from.
#ifndef OBSERVE_PARTS_H
#define OBSERVE_PARTS_H

#include "observe/scope.h"

#include "base/text.h"

// A run of lines that came from one of the project's files.
typedef struct {
    const char *file;
    int line;
    const char *start, *end;
} Part;

typedef struct {
    Part *items;
    size_t count;
    TextList entered; // the project's files, and those that they include
    TextList own;     // those that are the project's
} Parts;

Parts parts_of_project(const char *text, const TextList *foreign_folders);

// The part's tokens, with their lines and their `in_device`. `scope` goes on from the part before.
TokenList part_tokens(const Part *part, Scope *scope);

#endif
