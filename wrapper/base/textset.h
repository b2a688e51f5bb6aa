// A hash table from strings to small numbers. It copies its keys. Start with `TextSet s = {0}`.
#ifndef BASE_TEXTSET_H
#define BASE_TEXTSET_H

#include <stddef.h>

typedef struct {
    const char *key;
    size_t length;
    int value;
} TextSetEntry;

typedef struct {
    TextSetEntry *entries;
    size_t count;
    size_t capacity;
} TextSet;

// The key's value; 0 for a key that was never put.
int textset_get(const TextSet *set, const char *key, size_t length);
void textset_put(TextSet *set, const char *key, size_t length, int value);

#endif
