#include "runner/digest.h"

#include "base/memory.h"
#include "config/document.h"
#include "config/tape.h"

#include <string.h>

static const Node *member(const Node *map, const char *name) {
    static const Node none = {.kind = TAPE_TEXT, .text = ""};
    for (const Node *key = map->kind == TAPE_MAP ? map->first : NULL; key && key->next; key = key->next->next)
        if (text_equal(key->text, name))
            return key->next;
    return &none;
}

static const char *text_or_null(const Node *map, const char *name) {
    return *member(map, name)->text ? member(map, name)->text : NULL;
}

static void count(Tallies *tallies, const char *id, const char *text) {
    for (size_t i = 0; i < tallies->count; i++) {
        if (text_equal(tallies->items[i].id, id)) {
            tallies->items[i].count++;
            return;
        }
    }
    *APPEND(tallies) = (Tally){id, text, 1};
}

static void add_call(Digest *digest, const Node *call) {
    const char *refusal = text_or_null(call, "refusal");
    bool failed = text_number(member(call, "status")->text, NULL);
    digest->failures += failed;
    if (failed && !text_equal(member(call, "probe")->text, "true") && !digest->cause) {
        digest->cause = refusal ? refusal : text_or_null(call, "error");
        digest->hint = text_or_null(call, "hint");
    }
    if (refusal || text_equal(member(call, "compiles")->text, "false"))
        return;
    size_t targets = (size_t)text_number(member(call, "targets")->text, NULL);
    digest->targets += targets;
    digest->cuda_compiles += targets > 0;
    for (const Node *edit = member(call, "edits")->first; edit; edit = edit->next)
        count(&digest->repairs, member(edit, "rule")->text, member(edit, "reason")->text);
    // A warning ends with its rule, in brackets.
    for (const Node *warning = member(call, "warnings")->first; warning; warning = warning->next)
        count(&digest->warnings, strrchr(warning->text, '['), warning->text);
}

Digest digest_read(const char *journal, size_t size) {
    Digest digest = {0};
    for (const char *line = journal, *end; (end = memchr(line, '\n', size - (size_t)(line - journal)));
         line = end + 1) {
        size_t length = (size_t)(end - line);
        static const char nvcc[] = "\"tool\":\"nvcc\"", gcc[] = "\"tool\":\"gcc\"",
                          plain[] = "\"edits\":[],\"warnings\":[],", done[] = "\"status\":0,";
        digest.nvcc_calls += text_find(line, length, nvcc, strlen(nvcc)) != NULL;
        digest.host_calls += text_find(line, length, gcc, strlen(gcc)) != NULL;
        // Most calls of a large build have nothing to add, and are not worth parsing.
        if (text_find(line, length, plain, strlen(plain)) && text_find(line, length, done, strlen(done)))
            continue;
        const Node *call = document_parse("the journal", line, length).root;
        if (call)
            add_call(&digest, call);
    }
    return digest;
}
