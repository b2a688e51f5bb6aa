#include "base/tokens.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

// A window ends after a statement once it has half of these.
enum { WINDOW_TOKENS = 1 << 15 };

// gcc also takes a lone carriage return, as old Macs wrote it.
static bool ends_line(const char *at) {
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_name_part(char c) {
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_' || c == '$' || is_digit(c) || (unsigned char)c >= 0x80;
}

// Steps over a backslash that joins two lines. gcc allows blanks after it.
static bool skip_splice(Cursor *cursor) {
    if (*cursor->at != '\\')
        return false;
    const char *after = cursor->at + 1 + strspn(cursor->at + 1, " \t");
    after += text_starts(after, "\r\n");
    if (!ends_line(after))
        return false;
    cursor->at = after + 1;
    cursor->line++;
    return true;
}

static void skip_past(Cursor *cursor, const char *closing, size_t length) {
    const char *found = text_find(cursor->at, (size_t)(cursor->end - cursor->at), closing, length);
    const char *stop = found ? found + length : cursor->end;
    for (; cursor->at < stop; cursor->at++)
        cursor->line += ends_line(cursor->at);
}

// Says whether a line ended on the way.
static bool skip_space(Cursor *cursor) {
    bool new_line = false;
    while (cursor->at < cursor->end) {
        char c = *cursor->at;
        if ((unsigned char)c <= ' ') {
            new_line |= ends_line(cursor->at);
            cursor->line += ends_line(cursor->at);
            cursor->at++;
        } else if (c == '/' && cursor->at[1] == '*') {
            cursor->at += 2;
            skip_past(cursor, "*/", 2);
        } else if (c == '/' && cursor->at[1] == '/') {
            while (cursor->at < cursor->end && !ends_line(cursor->at))
                if (!skip_splice(cursor))
                    cursor->at += 1 + strcspn(cursor->at + 1, "\\\r\n");
        } else if (c != '\\' || !skip_splice(cursor)) {
            break;
        }
    }
    return new_line;
}

// An unclosed literal ends with its line, as an apostrophe in dead code needs.
static void skip_literal(Cursor *cursor) {
    char quote = *cursor->at++;
    while (cursor->at < cursor->end && !ends_line(cursor->at)) {
        if (skip_splice(cursor))
            continue;
        char c = *cursor->at++;
        if (c == quote)
            return;
        if (c == '\\' && cursor->at < cursor->end)
            cursor->at++;
    }
}

static bool skip_raw_string(Cursor *cursor, const char *prefix) {
    enum { LONGEST_DELIMITER = 16 };
    size_t prefix_length = (size_t)(cursor->at - prefix), length = 0;
    if (*cursor->at != '"' || cursor->at[-1] != 'R' || prefix_length > 3 || strspn(prefix, "uUL8") != prefix_length - 1)
        return false;
    const char *delimiter = cursor->at + 1;
    while (length < LONGEST_DELIMITER && !strchr("( \n", delimiter[length]))
        length++;
    if (delimiter[length] != '(')
        return false;
    char closing[LONGEST_DELIMITER + 2] = ")";
    memcpy(closing + 1, delimiter, length);
    closing[length + 1] = '"';
    skip_past(cursor, closing, length + 2);
    return true;
}

static size_t punctuation_length(const char *at) {
    static const char pairs[] = "::->==!=<=>=&&||<<##";
    for (const char *pair = pairs; *pair; pair += 2)
        if (at[0] == pair[0] && at[1] == pair[1])
            return 2;
    return 1;
}

static TokenKind skip_token(Cursor *cursor) {
    const char *start = cursor->at;
    if (is_digit(*start)) {
        while (is_name_part(*cursor->at) || *cursor->at == '.' || (*cursor->at == '\'' && is_name_part(cursor->at[1])))
            cursor->at++;
        return TOKEN_NUMBER;
    }
    if (is_name_part(*start)) {
        while (is_name_part(*cursor->at))
            cursor->at++;
        return skip_raw_string(cursor, start) ? TOKEN_STRING : TOKEN_NAME;
    }
    if (*start == '"' || *start == '\'') {
        skip_literal(cursor);
        return TOKEN_STRING;
    }
    cursor->at += punctuation_length(start);
    return TOKEN_PUNCTUATION;
}

// Editors format a launch as `k << <1, 1 >> >`, and nvcc takes that. `operator<< <T>` is no launch.
static bool completes_launch(const TokenList *tokens, const Token *token) {
    const Token *last = tokens->count ? &tokens->items[tokens->count - 1] : NULL;
    return token_is(token, "<") && last && token_is(last, "<<") &&
           (tokens->count == 1 || !token_is(last - 1, "operator"));
}

Cursor tokens_start(const char *text, size_t size) {
    return (Cursor){.at = text + (text_starts(text, UTF8_MARK) ? strlen(UTF8_MARK) : 0), .end = text + size, .line = 1};
}

static void read_up_to(Cursor *cursor, TokenList *tokens, size_t most) {
    bool in_directive = false;
    for (tokens->count = 0; tokens->count < most;) {
        bool starts_line = skip_space(cursor) || !cursor->begun;
        if (cursor->at >= cursor->end)
            return;
        Token token = {.text = cursor->at, .line = cursor->line, .starts_line = starts_line};
        token.kind = (uint8_t)skip_token(cursor);
        token.length = (uint32_t)(cursor->at - token.text);
        cursor->begun = true;
        in_directive = starts_line ? token_is(&token, "#") : in_directive;
        if (completes_launch(tokens, &token)) {
            tokens->items[tokens->count - 1].text = "<<<";
            tokens->items[tokens->count - 1].length = 3;
        } else {
            *APPEND(tokens) = token;
        }
        if (tokens->count >= most / 2 && !in_directive && token_is(&token, ";"))
            return;
    }
}

bool tokens_next_window(Cursor *cursor, TokenList *tokens) {
    read_up_to(cursor, tokens, WINDOW_TOKENS);
    return tokens->count > 0;
}

TokenList tokens_read(const char *text, size_t size) {
    Cursor cursor = tokens_start(text, size);
    TokenList tokens = {0};
    read_up_to(&cursor, &tokens, SIZE_MAX);
    return tokens;
}
