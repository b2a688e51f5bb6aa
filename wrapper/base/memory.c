#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

void *memory_resize(void *block, size_t size) {
    void *resized = realloc(block, size ? size : 1);
    if (!resized) {
        fputs("nvcc-shim: out of memory\n", stderr);
        exit(1);
    }
    return resized;
}

void *memory_zeroed(size_t count, size_t size) {
    return memset(memory_resize(NULL, count * size), 0, count * size);
}

void memory_free(void *block) {
    free(block);
}

void *memory_grow(void *items, size_t count, size_t size) {
    // Capacity doubles at each power of two, so it need not be stored.
    if (!items)
        items = memory_resize(NULL, FIRST_CAPACITY * size);
    else if (count >= FIRST_CAPACITY && (count & (count - 1)) == 0)
        items = memory_resize(items, 2 * count * size);
    memset((char *)items + count * size, 0, size);
    return items;
}
