// Filters that a rule can put between the preprocessor and nvcc's front end. Each reads preprocessed text, line
// markers included, and must keep every token on its line.
#ifndef FILTER_FILTER_H
#define FILTER_FILTER_H

#include "base/buffer.h"

#include <stdbool.h>

// Appends the filtered text to `out`, and says whether it differs.
typedef bool Filter(const char *text, size_t size, Buffer *out);

Filter filter_texture_references;

#endif
