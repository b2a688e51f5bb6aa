// The symbols in a failed link's inputs that a rule may have to change.
#include "observe/facts.h"

#include "base/memory.h"
#include "base/path.h"
#include "observe/symbols.h"
#include "os/preload.h"

#include <string.h>

typedef struct {
    Facts *facts;
    TextSet doubled;  // the names that the linker found defined twice
    TextList sources; // the project's C files, once they are needed
    TextSet by_name;  // to the index of the one that has that name, plus one; -1 if several have
} Reader;

// These are the words of GNU ld, gold, lld and mold, which names the two files first.
static TextSet doubled_names(const char *failure) {
    TextList signs = LIST("multiple definition of `", "multiple definition of '", "duplicate symbol: ");
    TextSet names = {0};
    for (size_t i = 0; i < signs.count; i++) {
        for (const char *at = failure; (at = strstr(at, signs.items[i]));) {
            at += strlen(signs.items[i]);
            TextList words = text_split(text_copy(at, strcspn(at, "'\r\n")), " ");
            const char *name = words.count ? words.items[words.count - 1] : "";
            textset_put(&names, name, strlen(name), 1);
        }
    }
    return names;
}

static void list_sources(Reader *reader, const char *folder, int depth) {
    enum { DEEPEST = 5, MOST_SOURCES = 50000 };
    TextList names = os_list_folder(folder);
    for (size_t i = 0; i < names.count && reader->sources.count < MOST_SOURCES; i++) {
        const char *name = names.items[i], *path = path_join(folder, name);
        if (text_ends(name, ".c")) {
            list_add(&reader->sources, path);
            int number = textset_get(&reader->by_name, name, strlen(name)) ? -1 : (int)reader->sources.count;
            textset_put(&reader->by_name, name, strlen(name), number);
        } else if (depth < DEEPEST && !strchr(name, '.') && !os_is_link(path)) {
            list_sources(reader, path, depth + 1);
        }
    }
}

// An object names its source without the folder. NULL if no one file of the project has that name.
static const char *find_source(Reader *reader, const char *object, const char *name) {
    const char *beside = path_join(path_parent(object), path_name(name)),
               *project = os_variable(PRELOAD_PROJECT_VARIABLE);
    if (os_file_info(beside).kind == FILE_REGULAR)
        return beside;
    if (!reader->sources.count) {
        list_add(&reader->sources, "");
        list_sources(reader, project ? project : ".", 0);
    }
    int number = textset_get(&reader->by_name, path_name(name), strlen(path_name(name)));
    return number > 0 ? reader->sources.items[number - 1] : NULL;
}

// `int level = 0;` and `int level;` make the same symbol, but -fcommon never merged the first with another that has a
// value. Only the source can tell them apart.
static bool gives_value(const char *source, const char *name) {
    Buffer text = {0};
    if (source)
        os_read_file(source, SCAN_FILE_BYTES, &text);
    TokenList tokens = tokens_read(buffer_text(&text), text.size);
    bool named = false, found = false;
    int depth = 0;
    for (size_t i = 0; !found && i < tokens.count; i++) {
        const Token *token = &tokens.items[i];
        bool opens = token_is(token, "{") || token_is(token, "[") || token_is(token, "(");
        bool closes = token_is(token, "}") || token_is(token, "]") || token_is(token, ")");
        found = named && !depth && token_is(token, "=");
        named = depth || opens ? named : token_is(token, name);
        depth += opens - (closes && depth);
    }
    memory_free(tokens.items);
    buffer_free(&text);
    return found;
}

static bool is_wanted(const Reader *reader, const char *name) {
    return strstr(name, "_SM_") || text_starts(name, "__cudaRegisterLinkedBinary") ||
           textset_get(&reader->doubled, name, strlen(name));
}

static void read_file(Reader *reader, const char *file, size_t argument) {
    ListedSymbols symbols = symbols_read(file);
    for (size_t i = 0; i < symbols.count; i++) {
        const ListedSymbol *symbol = &symbols.items[i];
        if (!is_wanted(reader, symbol->name))
            continue;
        bool is_zeroed = text_starts(symbol->section, ".bss") && symbol->strong && !text_ends(file, ".so");
        bool is_tentative =
            is_zeroed && symbol->c_source && !gives_value(find_source(reader, file, symbol->c_source), symbol->name);
        *APPEND(&reader->facts->symbols) = (Symbol){symbol->name, argument, file,
                                                    !symbol->defined ? SYMBOL_UNDEFINED
                                                    : is_tentative   ? SYMBOL_TENTATIVE
                                                                     : SYMBOL_DEFINED,
                                                    symbol->size};
    }
    memory_free(symbols.items);
}

void facts_read_symbols(Facts *facts, const Command *command) {
    TextList sources = command_sources(command);
    Reader reader = {facts, doubled_names(facts->failure ? facts->failure : ""), .sources = {0}};
    facts->work_folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-link-"));
    facts->symbols_read = facts->work_folder && facts->failure ? ANSWERED_YES : ANSWERED_NO;
    for (size_t i = 0; facts->symbols_read == ANSWERED_YES && i < command->count; i++) {
        const Argument *argument = &command->items[i];
        const char *file =
            !argument->name && argument->words.count && !list_has(&sources, argument->value) ? argument->value : NULL;
        if (argument_is(argument, "-l") && !(file = facts_users_library(command, argument->value, ".so")))
            file = facts_users_library(command, argument->value, ".a");
        if (file)
            read_file(&reader, file, i);
    }
}
