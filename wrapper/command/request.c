#include "command/arch.h"

#include "base/memory.h"

#include <string.h>

// sm_21 never had a virtual twin.
static Arch virtual_twin(Arch real) {
    return real.number == 21 ? (Arch){20, 0} : real;
}

static void add_target(Request *request, Arch from, Arch code, CodeKind kind, size_t argument) {
    *APPEND(&request->targets) = (Target){from, code, kind, from.number, argument};
}

// An -arch with no -code.
static void add_shorthand(Request *request, Arch arch, CodeKind kind, size_t argument) {
    Arch from = kind == CODE_PTX ? arch : virtual_twin(arch), plain = {arch.number, 0};
    if (kind != CODE_PTX)
        add_target(request, from, arch, kind, argument);
    if (kind != CODE_LTO)
        add_target(request, from, from, CODE_PTX, argument);
    if (kind == CODE_CUBIN && arch.suffix)
        add_target(request, plain, plain, CODE_PTX, argument);
}

static void add_pairs(Request *request, const char *from_name, const TextList *codes, size_t argument) {
    Arch from, code;
    CodeKind from_kind, kind;
    if (!from_name || !codes->count || !arch_parse(from_name, &from, &from_kind)) {
        *APPEND(&request->nonsense) = argument;
        return;
    }
    if (from_kind != CODE_PTX) {
        *APPEND(&request->misspelled) = argument;
        from = virtual_twin(from);
    }
    for (size_t i = 0; i < codes->count; i++) {
        if (!arch_parse(codes->items[i], &code, &kind))
            *APPEND(&request->nonsense) = argument;
        else if (code.number < from.number && !(from.number == 21 && code.number == 20))
            request->unreadable = true;
        else
            add_target(request, from, code, kind, argument);
    }
}

// The quoting that nvcc accepts, and what it turns into when a shell or a makefile keeps or strips too much.
static const char decoration[] = ",[]\"\\' \t";

static bool has_bare_code_list(const char *value) {
    bool grouped = false;
    for (const char *at = value; *at; at++) {
        if (*at == '"' || *at == '[' || *at == ']')
            grouped = *at == '"' ? !grouped : *at == '[';
        const char *next = at + 1 + strspn(at + 1, " \"");
        if (*at == ',' && !grouped && *next && !text_starts(next, "arch=") && !text_starts(next, "code="))
            return true;
        if (grouped && *at == ' ')
            return true;
    }
    return false;
}

static bool nvcc_reads_gencode(const char *value) {
    bool wrapped = (value[0] == '"' || value[0] == '[') && !strstr(value, "\",") && !strstr(value, "],");
    return !wrapped && !strpbrk(value, "\\'") && !strstr(value, "\"[") && !has_bare_code_list(value);
}

static void read_gencode(Request *request, const char *value, size_t argument) {
    TextList pieces = text_split(value, decoration), froms = {0}, codes = {0}, *filling = NULL;
    size_t keywords = 0;
    for (size_t i = 0; i < pieces.count; i++) {
        const char *piece = pieces.items[i];
        if (text_starts(piece, "arch=") || text_starts(piece, "code=")) {
            filling = piece[0] == 'a' ? &froms : &codes;
            piece += strlen("arch=");
            keywords++;
        }
        if (!filling || strchr(piece, '='))
            request->unreadable = true;
        else if (*piece)
            list_add(filling, piece);
    }
    if ((pieces.count && keywords != 2) || froms.count > 1)
        request->unreadable = true;
    if (!nvcc_reads_gencode(value))
        *APPEND(&request->misspelled) = argument;
    add_pairs(request, froms.count ? froms.items[0] : NULL, &codes, argument);
}

static void read_arch_and_code(Request *request, const Command *command, const char *value, size_t argument) {
    TextList code_lists = {0};
    for (size_t i = 0; i < command->count; i++)
        if (argument_is(&command->items[i], "-code"))
            list_add(&code_lists, command->items[i].value);
    const char *all_codes = list_join(&code_lists, ",");
    TextList names = text_split(value, decoration), codes = text_split(all_codes, decoration);
    const char *name = names.count == 1 ? names.items[0] : "";
    if (*name && (!text_equal(name, value) || strpbrk(all_codes, "[\"\\'")))
        *APPEND(&request->misspelled) = argument;

    Arch arch;
    CodeKind kind;
    if (text_equal(value, "all") || text_equal(value, "all-major") || text_equal(value, "native")) {
        request->keyword = argument;
        request->unreadable |= code_lists.count > 0;
    } else if (code_lists.count) {
        add_pairs(request, name, &codes, argument);
    } else if (arch_parse(name, &arch, &kind)) {
        add_shorthand(request, arch, kind, argument);
    } else {
        *APPEND(&request->nonsense) = argument;
    }
}

Request request_read(const Command *command) {
    Request request = {0};
    const Argument *arch = command_last(command, "-arch");
    request.unreadable = !arch && command_last(command, "-code");
    for (size_t i = 0; i < command->count; i++) {
        const Argument *argument = &command->items[i];
        if (argument_is(argument, "-gencode"))
            read_gencode(&request, argument->value, i + 1);
        else if (arch && argument == arch)
            read_arch_and_code(&request, command, argument->value, i + 1);
        else if (argument_is(argument, "-arch"))
            list_add(&request.overridden, argument->value);
        else
            continue;
        request.named = true;
    }
    return request;
}
