#include "run/digest.h"

#include "base/memory.h"
#include "base/quote.h"
#include "config/rules.h"

#include <string.h>

// A quote inside a text is escaped, so a key in quotes is found only where it is one. NULL if the line lacks it.
static const char *value_of(const char *line, const char *key) {
    const char *found = strstr(line, key);
    return found ? found + strlen(key) : NULL;
}

static const char *text_of(const char *line, const char *key) {
    const char *value = value_of(line, key);
    return value ? quote_read_json(&value) : NULL;
}

static int number_of(const char *line, const char *key) {
    return value_of(line, key) ? text_number(value_of(line, key), NULL) : 0;
}

static void count(Tallies *tallies, const char *id, const char *text, bool is_routine) {
    for (size_t i = 0; i < tallies->count; i++) {
        if (text_equal(tallies->items[i].id, id)) {
            tallies->items[i].count++;
            return;
        }
    }
    *APPEND(tallies) = (Tally){id, text, 1, is_routine};
}

// `id` is still in its quotes, which spares a copy for each of many thousand lines.
static bool add_to_known(Tallies *tallies, const char *id) {
    for (size_t i = 0; i < tallies->count; i++) {
        const char *known = tallies->items[i].id;
        if (text_starts(id + 1, known) && id[1 + strlen(known)] == '"') {
            tallies->items[i].count++;
            return true;
        }
    }
    return false;
}

static void add_failure(Digest *digest, const char *line) {
    digest->failures++;
    if (strstr(line, "\"probe\":true") || digest->real_failures++)
        return;
    digest->directory = text_of(line, "\"directory\":");
    digest->command = LIST(strstr(line, "\"tool\":\"gcc\"") ? text_of(line, "\"program\":") : "nvcc");
    const char *word = NULL;
    for (const char *at = value_of(line, "\"given\":["); at && (word = quote_read_json(&at)); at += *at == ',')
        list_add(&digest->command, word);
    const char *refusal = text_of(line, "\"refusal\":");
    digest->cause = refusal ? refusal : text_of(line, "\"error\":");
    digest->hint = refusal ? NULL : text_of(line, "\"hint\":");
    digest->is_refusal = refusal != NULL;
}

static void add_call(Digest *digest, const char *line) {
    digest->nvcc_calls += strstr(line, "\"tool\":\"nvcc\"") != NULL;
    digest->host_calls += strstr(line, "\"tool\":\"gcc\"") != NULL;
    if (number_of(line, "\"status\":"))
        add_failure(digest, line);
    if (!strstr(line, "\"refusal\":null") || strstr(line, "\"compiles\":false"))
        return;
    size_t targets = (size_t)number_of(line, "\"targets\":");
    digest->targets += targets;
    digest->cuda_compiles += targets > 0;
    for (const char *edit = line; (edit = value_of(edit, "{\"rule\":"));) {
        const char *id = edit;
        const char *reason = *id != '"' || add_to_known(&digest->repairs, id) ? NULL : text_of(edit, "\"reason\":");
        if (reason)
            count(&digest->repairs, quote_read_json(&id), reason,
                  text_equal(text_of(edit, "\"kind\":"), rule_kind_name(KIND_RESTORE)));
    }
    // A warning ends with its rule, in brackets.
    const char *warning = NULL;
    for (const char *at = value_of(line, "\"warnings\":["); at && (warning = quote_read_json(&at)); at += *at == ',')
        count(&digest->warnings, strrchr(warning, '['), warning, false);
}

Digest digest_read(const char *journal, size_t size) {
    Digest digest = {0};
    Buffer line = {0};
    for (const char *at = journal, *end; size && (end = memchr(at, '\n', size - (size_t)(at - journal)));
         at = end + 1) {
        line.size = 0;
        buffer_add(&line, at, (size_t)(end - at));
        add_call(&digest, buffer_text(&line));
    }
    buffer_free(&line);
    return digest;
}
