#include "observe/inlines.h"

#include "base/memory.h"
#include "command/lowering.h"
#include "observe/symbols.h"
#include "observe/scan.h"

#include <string.h>

static void add_plain_inlines(TextList *names, const Buffer *text) {
    TokenList tokens = tokens_read(buffer_text(text), text->size);
    bool is_inline = false, has_linkage = false;
    for (size_t i = 1; i < tokens.count; i++) {
        const Token *before = &tokens.items[i - 1], *token = &tokens.items[i];
        is_inline |= token_is(before, "inline") || token_is(before, "__inline") || token_is(before, "__inline__");
        has_linkage |= token_is(before, "static") || token_is(before, "extern");
        if (token_is(token, "(") && is_inline && !has_linkage)
            list_add_new(names, text_copy(before->text, before->length));
        if (token_is(token, ";") || token_is(token, "{") || token_is(token, "}"))
            is_inline = has_linkage = false;
    }
    memory_free(tokens.items);
}

static TextList plain_inlines(const TextList *sources) {
    TextList names = {0};
    for (size_t i = 0; i < sources->count; i++) {
        Buffer text = {0};
        if (text_ends(sources->items[i], ".c"))
            os_read_file(sources->items[i], SCAN_FILE_BYTES, &text);
        // Every call of gcc comes here, and this spares nearly all of them the tokens.
        const char *start = buffer_text(&text);
        if (text_starts(start, "inline") || strstr(start, "\ninline") || strstr(start, "\n__inline"))
            add_plain_inlines(&names, &text);
        buffer_free(&text);
    }
    return names;
}

const char *inlines_report(const Command *command, const char *output) {
    TextList sources = command_sources(command);
    TextList names = command_compiles(command, "c") ? plain_inlines(&sources) : (TextList){0};
    bool makes_object = names.count && command_phase(command) == PHASE_OBJECT;
    ListedSymbols symbols = makes_object ? symbols_read(command_outputs(command).items[0]) : (ListedSymbols){0};
    TextList undefined = {0};
    for (size_t i = 0; i < symbols.count; i++)
        if (!symbols.items[i].defined)
            list_add(&undefined, symbols.items[i].name);
    for (size_t i = 0; i < names.count; i++)
        if (list_has(&undefined, names.items[i]) || strstr(output, text_format("reference to `%s'", names.items[i])) ||
            strstr(output, text_format("reference to '%s'", names.items[i])) ||
            strstr(output, text_format("undefined symbol: %s\n", names.items[i])))
            return text_format(STEP_REPORT "no definition of the inline function %s\n", names.items[i]);
    return "";
}
