// Small answers kept between calls. A missing, damaged or unwritable entry only costs time.
#ifndef FACTS_CACHE_H
#define FACTS_CACHE_H

// `key` holds everything that the answer depends on. NULL on a miss.
const char *cache_get(const char *kind, const char *key);
void cache_put(const char *kind, const char *key, const char *answer);

// A file's path, size and time, for a key.
const char *cache_file_key(const char *path);

#endif
