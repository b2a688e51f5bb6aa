// C++ text cut into tokens, without its comments.
#ifndef BASE_TOKENS_H
#define BASE_TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef enum { TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_PUNCTUATION } TokenKind;

// How sure the scan is of something, short of running the preprocessor.
typedef enum { SURELY_NOT, MAYBE, SURELY } Certainty;

typedef struct {
    const char *text;
    uint32_t length;
    uint32_t line;
    uint8_t kind;
    bool starts_line;
    uint8_t live;      // a Certainty, set by the scan: the compiler will see it
    uint8_t in_device; // likewise: it is in device code
} Token;

typedef struct {
    Token *items;
    size_t count;
} TokenList;

// `text` must end in a NUL, at `size`. The tokens borrow it.
TokenList tokens_read(const char *text, size_t size);

typedef struct {
    const char *at, *end;
    uint32_t line;
    bool begun;
} Cursor;

// The same a window at a time, since tokens take far more room than their text. False when none is left.
Cursor tokens_start(const char *text, size_t size);
bool tokens_next_window(Cursor *cursor, TokenList *tokens);

// Inline, so that a constant's length is known and the comparison needs no call.
static inline bool token_is(const Token *token, const char *text) {
    return token->text[0] == text[0] && strlen(text) == token->length && memcmp(token->text, text, strlen(text)) == 0;
}

#endif
