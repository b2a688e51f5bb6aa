#include "observe/ptx.h"

#include "base/memory.h"

static const char blanks[] = " \t\r\n";
static const char punctuation[] = " \t\r\n,()[]{}+=|";

typedef struct {
    const char *at, *kept_comment;
    PtxModule module;
} Reader;

bool ptx_is(const PtxInstruction *instruction, const char *start) {
    return text_starts(instruction->opcode, start) && strchr(".", instruction->opcode[strlen(start)]);
}

static const char *after_comment(const char *at) {
    if (text_starts(at, "//"))
        return at + strcspn(at, "\n");
    if (!text_starts(at, "/*"))
        return at;
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : at + strlen(at);
}

// Moves past white space, comments, and the directives that end with their line and not with a semicolon.
static void skip_filler(Reader *reader) {
    static const char *const by_line[] = {".loc ", ".loc\t", ".file", ".version", ".target", ".address_size"};
    for (const char *before = NULL; before != reader->at;) {
        before = reader->at;
        reader->at += strspn(reader->at, blanks);
        if (text_starts(reader->at, reader->kept_comment))
            return;
        reader->at = after_comment(reader->at);
        for (size_t i = 0; i < COUNT_OF(by_line); i++)
            if (text_starts(reader->at, by_line[i]))
                reader->at += strcspn(reader->at, "\n");
    }
}

// The words up to one of `ends`, which is not passed.
static TextList read_words(Reader *reader, const char *ends) {
    Buffer text = {0};
    while (*reader->at && !strchr(ends, *reader->at)) {
        const char *next = after_comment(reader->at);
        buffer_add_char(&text, next == reader->at ? *next++ : ' ');
        reader->at = next;
    }
    TextList words = text_split(buffer_text(&text), punctuation);
    buffer_free(&text);
    return words;
}

static void note_mentions(Reader *reader, const TextList *words, const char *except) {
    for (size_t i = 0; i < words->count; i++)
        if (words->items[i] != except && words->items[i][0] != '%')
            textset_put(&reader->module.mentioned, words->items[i], strlen(words->items[i]), 1);
}

static PtxInstruction read_instruction(Reader *reader) {
    if (text_starts(reader->at, reader->kept_comment)) {
        reader->at = after_comment(reader->at);
        return (PtxInstruction){.opcode = reader->kept_comment};
    }
    const char *start = reader->at;
    TextList words = read_words(reader, ";");
    size_t guards = words.count && words.items[0][0] == '@';
    PtxInstruction instruction = {.guard = guards ? words.items[0] + 1 : NULL, .opcode = ""};
    if (words.count > guards) {
        instruction.opcode = words.items[guards];
        instruction.operands = (TextList){words.items + guards + 1, words.count - guards - 1};
    }
    if (ptx_is(&instruction, "call")) {
        // The result, if there is one, comes first and in parentheses.
        const char *opcode_end = strstr(start, instruction.opcode) + strlen(instruction.opcode);
        size_t index = opcode_end[strspn(opcode_end, blanks)] == '(';
        instruction.callee = index < instruction.operands.count ? instruction.operands.items[index] : "";
    }
    note_mentions(reader, &instruction.operands, instruction.callee);
    return instruction;
}

static bool read_label(Reader *reader, PtxFunction *function) {
    size_t length = strcspn(reader->at, " \t\r\n:;{}./");
    const char *colon = reader->at + length + strspn(reader->at + length, " \t");
    if (!length || *colon != ':')
        return false;
    bool repeated = textset_get(&function->labels, reader->at, length) != 0;
    textset_put(&function->labels, reader->at, length, repeated ? -1 : (int)function->count + 1);
    reader->at = colon + 1;
    return true;
}

static void read_body(Reader *reader, PtxFunction *function) {
    bool labelled = false;
    for (int depth = 0; skip_filler(reader), *reader->at;) {
        if (strchr("{};", *reader->at)) {
            depth += (*reader->at == '{') - (*reader->at == '}');
            reader->at++;
            if (!depth)
                break;
        } else if (*reader->at == '.') {
            TextList words = read_words(reader, ";");
            note_mentions(reader, &words, NULL);
        } else if (read_label(reader, function)) {
            labelled = true;
        } else {
            PtxInstruction instruction = read_instruction(reader);
            instruction.labelled = labelled;
            labelled = false;
            *APPEND(function) = instruction;
        }
    }
    // Running off the end returns.
    *APPEND(function) = (PtxInstruction){.opcode = "ret", .labelled = labelled};
}

// The name is the first word after .entry or .func that is outside parentheses and is no directive.
static const char *function_name(const char *at, const char *end) {
    bool past_keyword = false;
    for (int depth = 0; at < end;) {
        size_t length = strcspn(at, punctuation);
        if (length && !depth && past_keyword && *at != '.')
            return text_copy(at, length);
        past_keyword |= text_starts(at, ".entry") || text_starts(at, ".func");
        depth += (*at == '(') - (*at == ')');
        at += length ? length : 1;
    }
    return "";
}

static void read_declaration(Reader *reader) {
    const char *start = reader->at;
    TextList words = read_words(reader, ";{");
    bool is_function = list_has(&words, ".entry") || list_has(&words, ".func");
    if (is_function && *reader->at == '{') {
        PtxFunction function = {.name = function_name(start, reader->at),
                                .is_kernel = list_has(&words, ".entry"),
                                .is_visible = list_has(&words, ".visible")};
        read_body(reader, &function);
        *APPEND(&reader->module) = function;
        textset_put(&reader->module.functions, function.name, strlen(function.name), (int)reader->module.count);
        return;
    }
    if (list_has(&words, ".section")) {
        reader->at += strcspn(reader->at, "}");
    } else if (!is_function) {
        TextList values = read_words(reader, ";");
        note_mentions(reader, &words, NULL);
        note_mentions(reader, &values, NULL);
    }
    reader->at += *reader->at != '\0';
}

PtxModule ptx_read(const char *text, const char *kept_comment) {
    Reader reader = {.at = text, .kept_comment = kept_comment};
    for (skip_filler(&reader); *reader.at; skip_filler(&reader))
        read_declaration(&reader);
    return reader.module;
}
