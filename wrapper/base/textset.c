#include "base/textset.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

static TextSetEntry *slot_for(const TextSet *set, const char *key, size_t length) {
    size_t at = (size_t)text_hash(0, key, length);
    for (;; at++) {
        TextSetEntry *entry = &set->entries[at & (set->capacity - 1)];
        if (!entry->key || (entry->length == length && memcmp(entry->key, key, length) == 0))
            return entry;
    }
}

static void enlarge(TextSet *set) {
    TextSet larger = {.count = set->count, .capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY};
    larger.entries = memory_zeroed(larger.capacity, sizeof *larger.entries);
    for (size_t i = 0; i < set->capacity; i++)
        if (set->entries[i].key)
            *slot_for(&larger, set->entries[i].key, set->entries[i].length) = set->entries[i];
    memory_free(set->entries);
    *set = larger;
}

int textset_get(const TextSet *set, const char *key, size_t length) {
    return set->capacity ? slot_for(set, key, length)->value : 0;
}

void textset_put(TextSet *set, const char *key, size_t length, int value) {
    if (2 * set->count >= set->capacity)
        enlarge(set);
    TextSetEntry *entry = slot_for(set, key, length);
    if (!entry->key) {
        entry->key = text_copy(key, length);
        entry->length = length;
        set->count++;
    }
    entry->value = value;
}
