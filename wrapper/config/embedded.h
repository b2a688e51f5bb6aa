// The files under rules/, compiled into the program by config/embed_tool.c.
#ifndef CONFIG_EMBEDDED_H
#define CONFIG_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
} EmbeddedFile;

// Each table ends with a NULL name.
extern const EmbeddedFile embedded_rules[];   // tapes, named rules/NAME.yaml
extern const EmbeddedFile embedded_headers[]; // named by their path under rules/include/

// A hash of everything that the program was built from.
extern const char embedded_build_id[];

#endif
