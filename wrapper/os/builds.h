// What `nvcc-shim run` asks of the operating system besides os.h. Windows offers none of it.
#ifndef OS_BUILDS_H
#define OS_BUILDS_H

#include <stdbool.h>

// Starts to keep a copy of what this process and its children print. A terminal stays a terminal, and streams that
// went to one place keep their order.
void os_watch_output(void);

// Waits until all of it has been passed on, and gives the last megabytes.
const char *os_stop_watching(void);

bool os_reads_terminal(void);

// From now on this process and its children, and nobody else, see `source` at `target`.
bool os_cover_file(const char *source, const char *target);
void os_uncover_file(const char *target);

// The name of the program that started this one, or "".
const char *os_parent_name(void);

#endif
