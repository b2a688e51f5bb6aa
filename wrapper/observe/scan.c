#include "observe/scan.h"

#include "base/memory.h"
#include "base/path.h"
#include "os/os.h"
#include "observe/conditions.h"

#include <string.h>

struct Scanner {
    const ScanRequest *request;
    Scan scan;
    Matcher *matcher;
    Kernels kernels;
    TextSet macros;
    TextSet visited;  // files, by identity, to how live they were when read
    TextSet resolved; // header names, to the folder that has them, plus one; negative for none
    TextList folders; // those of the request that exist and are the project's
    size_t bytes_read;
    int depth;

    // For a tree.
    size_t query_count;
    const TextSet *own_headers;
    TextSet foreign_headers;
    TextList *included;
};

typedef struct {
    const char *path;
    TokenList tokens;
    Conditions conditions;
    Scope scope;
} File;

static void scan_file(Scanner *scanner, const char *path, Certainty live, Certainty in_device);

static const char *find_header(Scanner *scanner, const char *name, const char *beside) {
    const char *near = beside ? path_join(beside, name) : NULL;
    if (near && os_file_info(near).kind == FILE_REGULAR)
        return near;
    int folder = textset_get(&scanner->resolved, name, strlen(name));
    for (size_t i = 0; !folder && i < scanner->folders.count; i++)
        if (os_file_info(path_join(scanner->folders.items[i], name)).kind == FILE_REGULAR)
            folder = (int)i + 1;
    textset_put(&scanner->resolved, name, strlen(name), folder ? folder : -1);
    return folder > 0 ? path_join(scanner->folders.items[folder - 1], name) : NULL;
}

static void note_tree_include(Scanner *scanner, const char *name, Sighting where) {
    bool is_own = textset_get(scanner->own_headers, name, strlen(name));
    if (!is_own && !textset_get(&scanner->foreign_headers, name, strlen(name))) {
        textset_put(&scanner->foreign_headers, name, strlen(name), 1);
        list_add(scanner->included, text_copy(name, strlen(name)));
    }
    if (!is_own || strchr(name, '/'))
        matcher_note_include(scanner->matcher, name, is_own, where);
}

static void follow_include(Scanner *scanner, File *file, const Token *operand, Certainty live) {
    char opening = operand->text[0];
    if (opening != '"' && opening != '<') {
        scanner->scan.incomplete = true;
        list_add(&scanner->scan.unfollowed, file->path);
        return;
    }
    const char *name = text_copy(operand->text + 1, strcspn(operand->text + 1, "\">\n"));
    if (text_starts(name, "thrust/") || text_starts(name, "cub/"))
        scanner->scan.includes_thrust = true;
    if (scanner->own_headers) {
        note_tree_include(scanner, name, (Sighting){.used = live, .file = file->path, .line = (int)operand->line});
        return;
    }
    // Wherever NVIDIA's libraries lie, they are not the project's code.
    static const char *names[] = {"cudnn.h",       "cufft.h", "curand.h", "cusparse.h",
                                  "cusparse_v2.h", "npp.h",   "nppi.h",   "npps.h"};
    const TextList libraries = {names, COUNT_OF(names)};
    const char *path =
        list_has(&libraries, name) ? NULL : find_header(scanner, name, opening == '"' ? path_parent(file->path) : NULL);
    matcher_note_include(scanner->matcher, name, path != NULL,
                         (Sighting){.used = live, .file = file->path, .line = (int)operand->line});
    if (path)
        scan_file(scanner, path, live, scope_in_device(&file->scope));
}

static void define(Scanner *scanner, const char *name, size_t length, int knowledge) {
    textset_put(&scanner->macros, name, length, textset_get(&scanner->macros, name, length) | MACRO_SEEN | knowledge);
}

static void follow_define(Scanner *scanner, Token *name, const Token *end, Certainty live) {
    // In a tree, the next file may not include this one.
    int knowledge = live == SURELY && !scanner->own_headers ? MACRO_SURELY_DEFINED : 0;
    for (Token *token = name + 1; token < end; token++) {
        token->live = token->in_device = MAYBE;
        scanner->scan.pastes |= token_is(token, "##");
        if (scope_marks_device(token, &scanner->macros))
            knowledge |= MACRO_MARKS_DEVICE;
    }
    define(scanner, name->text, name->length, knowledge);
}

static void follow_directive(Scanner *scanner, File *file, Token *name, const Token *end) {
    const Token *file_end = file->tokens.items + file->tokens.count;
    Certainty live = conditions_live(&file->conditions);
    bool has_operand = name + 1 < end;
    if (conditions_follow(&file->conditions, &file->scope, name, end, file_end, &scanner->macros)) {
        // A condition is read if the code around it is, whatever its value.
        const Conditions *open = &file->conditions;
        live = token_is(name, "elif") && open->items[open->count - 1].around != SURELY_NOT ? MAYBE : live;
        for (Token *token = name + 1; token < end; token++)
            token->live = (uint8_t)live;
        if (has_operand && name + 2 == end && token_is(name + 1, "__CUDA_ARCH__"))
            name[1].live = SURELY_NOT;
    } else if (live == SURELY_NOT || !has_operand) {
        return;
    } else if (token_is(name, "include") || token_is(name, "include_next")) {
        follow_include(scanner, file, name + 1, live);
    } else if (token_is(name, "define")) {
        follow_define(scanner, name + 1, end, live);
    } else if (token_is(name, "undef")) {
        int known = textset_get(&scanner->macros, name[1].text, name[1].length);
        textset_put(&scanner->macros, name[1].text, name[1].length, known & ~MACRO_SURELY_DEFINED);
    }
}

static bool is_comparison(const Token *token) {
    return token->kind == TOKEN_PUNCTUATION && strchr("<>=!", token->text[0]);
}

static void note_arch_tests(Scanner *scanner, const TokenList *tokens) {
    for (size_t i = 2; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        if (token->live == SURELY_NOT || !token_is(token, "__CUDA_ARCH__") || token_is(token - 1, "defined") ||
            token_is(token - 2, "defined"))
            continue;
        bool plain = i + 2 < tokens->count && is_comparison(token + 1) && token[2].kind == TOKEN_NUMBER;
        *APPEND(&scanner->scan.arch_tests) = (ArchTest){plain ? text_number(token[2].text, NULL) : 0};
    }
}

static void follow_tokens(Scanner *scanner, File *file) {
    Token *end = file->tokens.items + file->tokens.count;
    for (Token *token = file->tokens.items; token < end;) {
        if (token->starts_line && token_is(token, "#")) {
            Token *name = ++token;
            while (token < end && !token->starts_line)
                token++;
            if (name < token)
                follow_directive(scanner, file, name, token);
            continue;
        }
        token->live = (uint8_t)conditions_live(&file->conditions);
        if (token->live != SURELY_NOT)
            scope_follow(&file->scope, token, token + 1 < end ? token + 1 : NULL, &scanner->macros);
        token++;
    }
}

static void decode(Scanner *scanner, const char *path, Buffer *text, bool first_reading) {
    EncodedFile file = {.path = path, .form = encoding_decode(scanner->request->decoding, text)};
    if (!first_reading || file.form == TEXT_UTF8)
        return;
    file.false_splices = splices_find_false(text);
    *APPEND(&scanner->scan.encoded) = file;
}

static bool read_source(Scanner *scanner, const char *path, Certainty live, Buffer *text) {
    FileInfo info = os_file_info(path);
    const uint64_t identity[2] = {info.device, info.inode};
    int before = textset_get(&scanner->visited, (const char *)identity, sizeof identity);
    if (info.kind != FILE_REGULAR || before >= (int)live)
        return false;
    textset_put(&scanner->visited, (const char *)identity, sizeof identity, (int)live);
    bool within_limits = info.size <= SCAN_FILE_BYTES && scanner->bytes_read + info.size <= SCAN_TOTAL_BYTES &&
                         scanner->scan.files.count < SCAN_MOST_FILES && scanner->depth < SCAN_DEEPEST;
    if (!within_limits || os_read_file(path, SCAN_FILE_BYTES, text) != READ_DONE) {
        scanner->scan.incomplete = true;
        return false;
    }
    scanner->bytes_read += text->size;
    decode(scanner, path, text, !before);
    if (!before)
        list_add(&scanner->scan.files, path);
    return true;
}

static void scan_window(Scanner *scanner, File *file, bool whole) {
    follow_tokens(scanner, file);
    // Macros can hide braces, and then no token's place is sure.
    for (size_t i = 0; (!whole || file->scope.count || file->scope.unbalanced) && i < file->tokens.count; i++)
        file->tokens.items[i].in_device = MAYBE;
    matcher_search(scanner->matcher, file->path, &file->tokens, &scanner->macros);
    note_arch_tests(scanner, &file->tokens);
    if (!scanner->own_headers)
        kernels_follow(&scanner->kernels, &file->tokens);
}

static void scan_text(Scanner *scanner, File file, const char *text, size_t size) {
    Cursor cursor = tokens_start(text, size);
    scanner->scan.digest = text_hash(text_hash(scanner->scan.digest, file.path, strlen(file.path)), text, size);
    scanner->depth++;
    for (bool first = true; tokens_next_window(&cursor, &file.tokens); first = false)
        scan_window(scanner, &file, first && cursor.at >= cursor.end);
    scanner->depth--;
    memory_free(file.tokens.items);
    memory_free(file.conditions.items);
    memory_free(file.scope.items);
}

static void scan_file(Scanner *scanner, const char *path, Certainty live, Certainty in_device) {
    Buffer text = {0};
    list_add(&scanner->scan.spellings, path);
    if (read_source(scanner, path, live, &text))
        scan_text(scanner, (File){.path = path, .conditions.outer = live, .scope.outer = (uint8_t)in_device},
                  buffer_text(&text), text.size);
    buffer_free(&text);
}

static TextList project_folders(const ScanRequest *request) {
    TextList folders = {0};
    for (size_t i = 0; i < request->folders.count; i++) {
        const char *real = os_real_path(request->folders.items[i]);
        bool foreign = !real || os_file_info(path_join(real, "crt/host_runtime.h")).kind == FILE_REGULAR;
        for (size_t j = 0; !foreign && j < request->foreign_folders.count; j++)
            foreign = text_equal(real, request->foreign_folders.items[j]) ||
                      text_equal(real, path_join(request->foreign_folders.items[j], "cccl"));
        if (!foreign)
            list_add(&folders, request->folders.items[i]);
    }
    return folders;
}

Scan scan_sources(const ScanRequest *request, const Queries *queries) {
    Scanner scanner = {.request = request, .folders = project_folders(request)};
    scanner.scan.sightings = memory_zeroed(queries->count, sizeof(Sighting));
    scanner.scan.decoding = request->decoding;
    scanner.matcher = matcher_new(queries, scanner.scan.sightings);
    TextList defined = request->cuda ? LIST("__NVCC__", "__CUDACC__", "__cplusplus") : (TextList){0};
    list_extend(&defined, &request->defined);
    for (size_t i = 0; i < defined.count; i++) {
        const char *macro = defined.items[i];
        bool marks = strstr(macro, "__device__") || strstr(macro, "__global__");
        define(&scanner, macro, strcspn(macro, "=("), MACRO_SURELY_DEFINED | (marks ? MACRO_MARKS_DEVICE : 0));
        const char *value = strchr(macro, '=');
        if (value)
            scan_text(&scanner, (File){.path = "the command line", .conditions.outer = MAYBE, .scope.outer = MAYBE},
                      value + 1, strlen(value + 1));
    }
    for (size_t i = 0; i < request->sources.count; i++) {
        const char *path = find_header(&scanner, request->sources.items[i], "");
        if (!path)
            continue;
        scan_file(&scanner, path, SURELY, SURELY_NOT);
        matcher_note_kernels(scanner.matcher, &scanner.kernels, path);
        kernels_next_source(&scanner.kernels);
    }
    for (size_t i = 0; i < request->hidden.count; i++)
        scan_file(&scanner, request->hidden.items[i], MAYBE, MAYBE);
    return scanner.scan;
}

Scanner *scan_start_tree(const ScanRequest *request, const Queries *queries, const TextSet *headers,
                         TextList *included) {
    Scanner *scanner = memory_zeroed(1, sizeof *scanner);
    *scanner =
        (Scanner){.request = request, .query_count = queries->count, .own_headers = headers, .included = included};
    scanner->scan.sightings = memory_zeroed(queries->count, sizeof(Sighting));
    scanner->matcher = matcher_new(queries, scanner->scan.sightings);
    for (size_t i = 0; i < request->defined.count; i++)
        define(scanner, request->defined.items[i], strlen(request->defined.items[i]), MACRO_SURELY_DEFINED);
    return scanner;
}

const Scan *scan_tree_file(Scanner *scanner, const char *path) {
    Scan *scan = &scanner->scan;
    memset(scan->sightings, 0, scanner->query_count * sizeof(Sighting));
    memory_free(scan->arch_tests.items);
    memory_free(scan->files.items);
    memory_free(scan->spellings.items);
    memory_free(scan->encoded.items);
    *scan = (Scan){.sightings = scan->sightings};
    scanner->bytes_read = 0;
    scan_file(scanner, path, SURELY, SURELY_NOT);
    return scan;
}
