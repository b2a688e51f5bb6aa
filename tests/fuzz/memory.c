// Takes the place of base/memory.c. The program frees little by policy, so this frees everything after each input.
#include "base/memory.h"

#include "fuzz.h"

#include <sanitizer/asan_interface.h>
#include <string.h>

// Before each block lies its place in `blocks`, poisoned so that a read before the block is still caught.
enum { HEADER = 16 };

static char **blocks;
static size_t block_count, block_capacity, kept;

static size_t place_of(char *header) {
    size_t place = 0;
    ASAN_UNPOISON_MEMORY_REGION(header, HEADER);
    memcpy(&place, header, sizeof place);
    REQUIRE(place < block_count && blocks[place] == header);
    return place;
}

static size_t new_place(void) {
    if (block_count == block_capacity) {
        block_capacity = 2 * block_capacity + 1;
        char **grown = realloc(blocks, block_capacity * sizeof *blocks);
        REQUIRE(grown);
        blocks = grown;
    }
    blocks[block_count] = NULL;
    return block_count++;
}

void *memory_resize(void *block, size_t size) {
    size_t place = block ? place_of((char *)block - HEADER) : new_place();
    char *header = realloc(blocks[place], HEADER + size);
    REQUIRE(header);
    blocks[place] = header;
    memcpy(header, &place, sizeof place);
    ASAN_POISON_MEMORY_REGION(header, HEADER);
    return header + HEADER;
}

void *memory_zeroed(size_t count, size_t size) {
    void *block = memory_resize(NULL, count * size);
    memset(block, 0, count * size);
    return block;
}

void memory_free(void *block) {
    if (!block)
        return;
    size_t place = place_of((char *)block - HEADER);
    free(blocks[place]);
    blocks[place] = NULL;
}

// Arrays move from their second element on, and their spare room is poisoned, so that small inputs show faults.
void *memory_grow(void *items, size_t count, size_t size) {
    if (!items || (count & (count - 1)) == 0) {
        size_t capacity = count ? 2 * count : 1;
        items = memory_resize(items, capacity * size);
        ASAN_POISON_MEMORY_REGION((char *)items + count * size, (capacity - count) * size);
    }
    ASAN_UNPOISON_MEMORY_REGION((char *)items + count * size, size);
    memset((char *)items + count * size, 0, size);
    return items;
}

void fuzz_keep_memory(void) {
    kept = block_count;
}

void fuzz_release_memory(void) {
    while (block_count > kept)
        free(blocks[--block_count]);
}
