// The files under rules/, compiled into the program by config/embed_tool.c.
#ifndef CONFIG_EMBEDDED_H
#define CONFIG_EMBEDDED_H

#include "config/rules.h"

typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
} EmbeddedFile;

// Read and checked when the program is built, since every call needs them.
extern const RuleSet embedded_rules;

// Named by their path under rules/FAMILY/include/; the last has a NULL name.
extern const EmbeddedFile embedded_headers[];

// A hash of everything that the program was built from.
extern const char embedded_build_id[];

#endif
