#include "observe/sightings.h"

#include "base/memory.h"

#include <ctype.h>

enum { BUCKETS = 1024, KEY_BYTES = 3 };

typedef enum { ROLE_USES, ROLE_DEVICE_USES, ROLE_ALSO_USES, ROLE_UNLESS, ROLE_FORECAST } Role;

typedef struct {
    const char *text;
    Pattern *pattern; // read when a token first comes to it, since most never meet one
    uint32_t query;
    uint32_t next; // in its chain, plus one
    Role role;
} Entry;

struct Matcher {
    const Queries *queries;
    Sighting *sightings;
    Entry *items;
    size_t count;
    uint32_t chains[BUCKETS], string_chain, short_prefix_chain;
};

static size_t bucket_of(const char *text, size_t length) {
    size_t key = 0;
    for (size_t i = 0; i < length && i < KEY_BYTES; i++)
        key = key * 37 + (unsigned char)text[i];
    return key % BUCKETS;
}

static uint32_t *chain_of(Matcher *matcher, const char *text) {
    bool plain = true;
    for (size_t i = 0; plain && i < KEY_BYTES; i++)
        plain = isalnum((unsigned char)text[i]) || text[i] == '_';
    Pattern pattern = plain ? (Pattern){.anchor = text, .anchor_length = KEY_BYTES} : pattern_read(text);
    if (pattern.in_string)
        return &matcher->string_chain;
    if (pattern.anchor_is_prefix && pattern.anchor_length < KEY_BYTES)
        return &matcher->short_prefix_chain;
    return &matcher->chains[bucket_of(pattern.anchor, pattern.anchor_length)];
}

static void add_patterns(Matcher *matcher, const TextList *texts, Role role, size_t query) {
    for (size_t i = 0; i < texts->count; i++) {
        uint32_t *chain = chain_of(matcher, texts->items[i]);
        *APPEND(matcher) = (Entry){.text = texts->items[i], .query = (uint32_t)query, .next = *chain, .role = role};
        *chain = (uint32_t)matcher->count;
    }
}

// Entries of one chain share their first bytes, and most differ from the token in the next.
static bool matches(Entry *entry, const TokenList *tokens, size_t index) {
    const Token *token = &tokens->items[index];
    for (size_t i = 0; !entry->pattern && (isalnum((unsigned char)entry->text[i]) || entry->text[i] == '_'); i++)
        if (i == token->length || token->text[i] != entry->text[i])
            return false;
    if (!entry->pattern) {
        entry->pattern = memory_zeroed(1, sizeof *entry->pattern);
        *entry->pattern = pattern_read(entry->text);
    }
    return pattern_matches(entry->pattern, tokens, index);
}

Matcher *matcher_new(const Queries *queries, Sighting *sightings) {
    Matcher *matcher = memory_zeroed(1, sizeof *matcher);
    matcher->queries = queries;
    matcher->sightings = sightings;
    for (size_t i = 0; i < queries->count; i++) {
        const Patterns *patterns = queries->items[i].patterns;
        if (!patterns)
            continue;
        add_patterns(matcher, &patterns->uses, ROLE_USES, i);
        add_patterns(matcher, &patterns->device_uses, ROLE_DEVICE_USES, i);
        add_patterns(matcher, &patterns->also_uses, ROLE_ALSO_USES, i);
        add_patterns(matcher, &patterns->unless, ROLE_UNLESS, i);
        add_patterns(matcher, &patterns->forecast, ROLE_FORECAST, i);
    }
    return matcher;
}

static void note_use(Sighting *sighting, Certainty certainty, const char *file, int line) {
    if (certainty > sighting->used) {
        sighting->used = certainty;
        sighting->file = file;
        sighting->line = line;
    }
}

static void search_chain(const Matcher *matcher, uint32_t chain, const char *file, const TokenList *tokens,
                         size_t index, const TextSet *macros) {
    const Token *token = &tokens->items[index];
    for (; chain; chain = matcher->items[chain - 1].next) {
        Entry *entry = &matcher->items[chain - 1];
        if (!matches(entry, tokens, index))
            continue;
        Sighting *sighting = &matcher->sightings[entry->query];
        Certainty certainty = textset_get(macros, token->text, token->length) ? MAYBE : (Certainty)token->live;
        if (entry->role == ROLE_DEVICE_USES && token->in_device < certainty)
            certainty = (Certainty)token->in_device;
        Certainty *noted = entry->role == ROLE_UNLESS     ? &sighting->excepted
                           : entry->role == ROLE_FORECAST ? &sighting->foretold
                                                          : &sighting->also_used;
        if (entry->role == ROLE_USES || entry->role == ROLE_DEVICE_USES)
            note_use(sighting, certainty, file, (int)token->line);
        else if (certainty > *noted)
            *noted = certainty;
    }
}

void matcher_search(Matcher *matcher, const char *file, const TokenList *tokens, const TextSet *macros) {
    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        if (token->live == SURELY_NOT)
            continue;
        if (token->kind == TOKEN_STRING) {
            search_chain(matcher, matcher->string_chain, file, tokens, i, macros);
        } else if (token->kind == TOKEN_NAME || token->text[0] == '<') {
            search_chain(matcher, matcher->chains[bucket_of(token->text, token->length)], file, tokens, i, macros);
            search_chain(matcher, matcher->short_prefix_chain, file, tokens, i, macros);
        }
    }
}

void matcher_note_include(Matcher *matcher, const char *header, bool in_project, Sighting where) {
    for (size_t i = 0; i < matcher->queries->count; i++) {
        const Query *query = &matcher->queries->items[i];
        if (query->patterns && !(query->foreign_headers && in_project) &&
            text_matches_any(header, &query->patterns->includes))
            note_use(&matcher->sightings[i], where.used, where.file, where.line);
    }
}

void matcher_note_kernels(Matcher *matcher, const Kernels *kernels, const char *file) {
    for (size_t i = 0; kernels->seen.count && i < matcher->count; i++) {
        const Entry *entry = &matcher->items[i];
        if (entry->role == ROLE_USES && entry->text[0] == '$' &&
            kernels_show(kernels, pattern_kernel_sign(entry->text)))
            note_use(&matcher->sightings[entry->query], SURELY, file, 1);
    }
}
