// YAML as a flat tape of bytes, on which an alias is a copy and the limits are plain to check. Each entry is a kind
// byte, a line number in decimal, a colon, a text, and a NUL.
#ifndef CONFIG_TAPE_H
#define CONFIG_TAPE_H

#include "base/buffer.h"

#include <stdbool.h>

enum { TAPE_TEXT = 'T', TAPE_LIST = 'L', TAPE_MAP = 'M', TAPE_END = 'E' };
enum { YAML_FILE_BYTES = 4 << 20, YAML_DEEPEST = 16, YAML_MOST_VALUES = 500000 };

// Aliases are spelled out. On failure, `error` gets a line that starts with the file's name.
bool tape_from_yaml(const char *file, const char *yaml, size_t size, Buffer *tape, const char **error);

#endif
