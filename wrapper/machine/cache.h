// Small answers kept between calls. A missing, damaged or unwritable entry only costs time.
#ifndef MACHINE_CACHE_H
#define MACHINE_CACHE_H

#include <stdint.h>

// `key` holds everything that the answer depends on. NULL on a miss.
const char *cache_get(const char *kind, const char *key);
void cache_put(const char *kind, const char *key, const char *answer);

// Lets one call at a time work out an answer of that kind. For os_unlock.
intptr_t cache_lock(const char *kind);

// A file's path, size and time, for a key.
const char *cache_file_key(const char *path);

#endif
