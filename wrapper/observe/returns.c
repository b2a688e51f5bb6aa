#include "observe/returns.h"

#include "base/memory.h"
#include "os/os.h"
#include "observe/scan.h"

// The first token of the statement that ends at that index.
static const Token *statement_before(const TokenList *tokens, size_t end) {
    size_t start = end;
    for (int depth = 0; start-- > 0;) {
        const Token *token = &tokens->items[start];
        bool ends_one = token_is(token, ";") || token_is(token, "}");
        if (!depth && start + 1 < end && (ends_one || token_is(token, "{")))
            break;
        depth += (token_is(token, "}") || token_is(token, ")")) - (token_is(token, "{") || token_is(token, "("));
    }
    return &tokens->items[start + 1];
}

static bool is_false_alarm(const char *message) {
    const char *colon = strchr(message, ':');
    Buffer text = {0};
    if (!colon || os_read_file(text_copy(message, (size_t)(colon - message)), SCAN_FILE_BYTES, &text) != READ_DONE)
        return false;
    TokenList tokens = tokens_read(buffer_text(&text), text.size);
    size_t end = 0;
    for (size_t i = 1; i < tokens.count; i++)
        if (tokens.items[i].line == (uint32_t)text_number(colon + 1, NULL) && token_is(&tokens.items[i], "}"))
            end = i;
    const Token *last = end ? statement_before(&tokens, end) : NULL;
    bool is_false = last && (token_is(last, "switch") || token_is(last, "assert"));
    memory_free(tokens.items);
    buffer_free(&text);
    return is_false;
}

const char *returns_without_false_alarms(const char *messages) {
    static const char warning[] = "warning: control reaches end of non-void function";
    if (!strstr(messages, warning))
        return messages;
    TextList lines = text_split(messages, "\n"), kept = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (!strstr(lines.items[i], warning) || !is_false_alarm(lines.items[i]))
            list_add(&kept, lines.items[i]);
    return list_join(&kept, "\n");
}
