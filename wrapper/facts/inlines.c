#include "facts/inlines.h"

#include "base/memory.h"
#include "os/os.h"
#include "source/scan.h"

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
    if (names.count && command_phase(command) == PHASE_OBJECT) {
        const char *object = command_value(command, "-o");
        object = object ? object : text_format("%s.o", path_without_extension(path_name(sources.items[0])));
        Outcome listing =
            os_run(&(Process){.arguments = LIST("nm", "-u", "--", object), .capture = true, .no_input = true});
        output = buffer_text(&listing.out);
    }
    for (size_t i = 0; i < names.count; i++)
        if (strstr(output, text_format(" U %s\n", names.items[i])) ||
            strstr(output, text_format("reference to `%s'", names.items[i])) ||
            strstr(output, text_format("undefined symbol: %s\n", names.items[i])))
            return text_format("nvcc-shim step: no definition of the inline function %s\n", names.items[i]);
    return "";
}
