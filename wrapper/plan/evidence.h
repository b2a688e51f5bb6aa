// What the compiler and its preprocessor have said of one command.
#ifndef PLAN_EVIDENCE_H
#define PLAN_EVIDENCE_H

#include "config/rules.h"
#include "source/difference.h"
#include "source/scan.h"

typedef enum { NOT_ASKED, ANSWERED_NO, ANSWERED_YES } Answer;

// The project's code as it preprocesses for two values of __CUDA_ARCH__.
typedef struct {
    int asked, used;
    Difference difference;
} Comparison;

// Findings that are no rule's: a choice of the shim's with which the compile failed.
#define FOUND_HIDING_FAILS "!hiding"
#define FOUND_GUESSES_FAIL "!guesses"
#define FOUND_LOCKSTEP_FAILS "!lockstep"
#define FOUND_ASKED_ARCH_FAILS "!asked-arch"
#define FOUND_EXTRA_GPU_FAILS "!extra-gpu"

typedef struct {
    TextList findings; // each a rule's id, and then perhaps a space and the name that its text caught
    Answer preprocessed;
    Scan exact;
    struct {
        Comparison *items;
        size_t count;
    } comparisons;
} Evidence;

// The findings in a try's output: by the rules' `error` texts if it failed, and by their `warning` texts.
TextList evidence_find(const RuleSet *rules, const Tool *tool, const char *output, bool failed);

bool evidence_shows(const Evidence *evidence, const char *id);
TextList evidence_names(const Evidence *evidence, const Rule *rule);

// The output as the rules' texts expect it: no colours, and straight quotes.
const char *evidence_plain_text(const char *output);

// The lines that report an error.
TextList evidence_errors(const char *output);

// A line from the word that makes it an error on, or NULL. What comes before may name a temporary file.
const char *evidence_error_in(const char *line);

// The file and line that a message starts with, as "a.cpp:3" or "a.cu(3"; else "".
const char *evidence_place_of(const char *line);

#endif
