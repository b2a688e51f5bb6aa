// The token patterns of rules, such as `thrust :: unary_function`.
#ifndef CONFIG_PATTERN_H
#define CONFIG_PATTERN_H

#include "base/tokens.h"

typedef struct {
    const char *text;
    const char *anchor; // the first literal name, by which the pattern is looked up; for a string pattern, its text
    size_t anchor_length;
    const char *last_literal; // of those that follow the anchor in a row; it tells the many `std :: name` apart
    size_t last_literal_offset;
    bool anchor_is_prefix;
    bool in_string;
    bool has_lead; // one token comes before the anchor
} Pattern;

// Patterns that are no tokens: signs that a kernel is shared between files.
typedef enum {
    SIGN_NONE,
    SIGN_FOREIGN_KERNEL,
    SIGN_FOREIGN_TEMPLATE,
    SIGN_UNUSED_KERNEL,
    SIGN_UNUSED_DECLARED,
    SIGN_UNUSED_INSTANCE,
} KernelSign;

KernelSign pattern_kernel_sign(const char *text);
bool pattern_is_valid(const char *text);

// The pattern borrows `text`.
Pattern pattern_read(const char *text);

// Whether it matches with its anchor at that token.
bool pattern_matches(const Pattern *pattern, const TokenList *tokens, size_t index);

#endif
