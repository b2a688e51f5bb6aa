// What the compiler and its preprocessor have said of one command.
#ifndef DECIDE_FINDINGS_H
#define DECIDE_FINDINGS_H

#include "config/rules.h"
#include "decide/source.h"

typedef enum { NOT_ASKED, ANSWERED_NO, ANSWERED_YES } Answer;

// The project's code as it preprocesses for two values of __CUDA_ARCH__.
typedef struct {
    int asked, used;
    Difference difference;
} Comparison;

// A choice of the shim's that the compile may fail with, and that can then be taken back.
typedef enum {
    BET_HIDING = 1 << 0,     // the names that only old code uses are hidden, so that an error shows who needs them
    BET_FORECAST = 1 << 1,   // a rule acts on the scan's word, before the compiler has failed
    BET_EXTRA_GPU = 1 << 2,  // a GPU that the command does not ask for
    BET_ASKED_ARCH = 1 << 3, // the source sees the __CUDA_ARCH__ that it asked for
    BET_LOCKSTEP = 1 << 4,   // the whole file is lowered
} Bet;

// What a tool's output has shown: that a rule applies, or else that a bet is lost.
typedef struct {
    const Rule *rule;
    const char *place; // "file:line", for the rules that change a line; else NULL
    const char *name;  // what the rule's text has caught, or NULL
    Bet lost;
} Finding;

typedef struct {
    Finding *items;
    size_t count;
} Findings;

typedef struct {
    Findings findings;
    Answer preprocessed;
    Scan exact;
    struct {
        Comparison *items;
        size_t count;
    } comparisons;
} Evidence;

bool findings_has(const Findings *findings, Finding finding);
void findings_add_new(Findings *findings, Finding finding);

// Rules give the words of gcc and of GNU ld. This adds what clang, gold, lld and mold say in those words.
void findings_add_gnu_words(TextList *lines);

// The one matcher of rules against messages. It adds what the lines show of the rule: by its `error` texts if the tool
// has failed, and by its `warning` texts.
void findings_match(Findings *findings, const Rule *rule, const TextList *lines, bool failed);

// The same for a compiler's output, and all the rules that serve that compiler.
Findings findings_in(const RuleSet *rules, const Tool *tool, const char *output, bool failed);

// Those of one rule, which may be NULL.
Findings evidence_of(const Evidence *evidence, const Rule *rule);
bool evidence_shows(const Evidence *evidence, const Rule *rule);
bool evidence_loses(const Evidence *evidence, Bet bet);

// The output as the rules' texts expect it: no colours, and straight quotes.
const char *evidence_plain_text(const char *output);

// The lines that report an error.
TextList evidence_errors(const char *output);

// A line from the word that makes it an error on, or NULL. What comes before may name a temporary file.
const char *evidence_error_in(const char *line);

// The file and line that a message starts with, as "a.cpp:3" or "a.cu(3"; else "".
const char *evidence_place_of(const char *line);

#endif
