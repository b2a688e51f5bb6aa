// What the scan is to look for.
#ifndef CONFIG_QUERY_H
#define CONFIG_QUERY_H

#include "base/text.h"

// Token patterns, but for `includes`, which has patterns of header names.
typedef struct {
    TextList uses, device_uses, includes, also_uses, unless, forecast;
} Patterns;

typedef struct {
    const Patterns *patterns; // NULL to look for nothing
    bool foreign_headers;     // a header that the project has itself does not count
} Query;

typedef struct {
    Query *items;
    size_t count;
} Queries;

#endif
