// Memory policy: the program lives for one command, so most allocations last until exit or exec. Only what a loop
// allocates in bulk is freed. Running out of memory ends the program.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Adds a zeroed element to a struct with `items` and `count`, and gives its address.
#define APPEND(list)                                                                                                   \
    ((list)->items = memory_grow((list)->items, (list)->count, sizeof *(list)->items), &(list)->items[(list)->count++])

void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t size);
void memory_free(void *block);

// Makes room for element `count` of an array that only this function has sized, and zeroes it.
void *memory_grow(void *items, size_t count, size_t size);

// A copy of an array that memory_grow can then extend.
static inline void *memory_growable_copy(const void *items, size_t count, size_t size) {
    return memcpy(memory_resize(NULL, (2 * count + 8) * size), items, count * size);
}

#endif
