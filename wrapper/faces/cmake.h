// The program's face as cmake, under `nvcc-shim run`. A configure step runs as it was given; one
// that fails with an error that a rule knows is repaired and run again.
#ifndef FACES_CMAKE_H
#define FACES_CMAKE_H

#include "config/rules.h"
#include "faces/launcher.h"

_Noreturn void cmake_main(const Launch *launch);

// The folders of a configure step with these words.
const char *cmake_build_folder(const TextList *words);
const char *cmake_source_folder(const TextList *words);

// Leads each -D that names a toolkit to its shadow, unless the tree's cache already holds that toolkit or compiler.
void cmake_settle_definitions(TextList *words);

// Each error in cmake's output, on one line.
TextList cmake_errors(const char *output);

// Edited copies of CMake files, which the preloaded library has cmake read in place of the originals.
typedef struct {
    const char *folder; // for the copies
    TextList originals, copies;
} CmakeCopies;

// Makes the rule's replacements in the files that the error names, which are absolute or under `source`. Gives the
// first place that changed, as file:line, or NULL.
const char *cmake_edit_files(CmakeCopies *copies, const Rule *rule, const char *error, const char *source);

#endif
