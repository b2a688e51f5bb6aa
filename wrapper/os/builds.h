// What `nvcc-shim run` asks of the operating system besides os.h. Windows offers none of it.
#ifndef OS_BUILDS_H
#define OS_BUILDS_H

#include "base/text.h"

// Starts to keep a copy of what this process and its children print. A terminal stays a terminal, and streams that
// went to one place keep their order.
void os_watch_output(void);

// Waits until all of it has been passed on, and gives the last megabytes.
const char *os_stop_watching(void);

bool os_reads_terminal(void);

// Whether standard error goes to a device such as /dev/null, which is not watched.
bool os_discards_errors(void);

// False on a file system that is mounted noexec.
bool os_can_run_in(const char *folder);

// Changes with the time, and if asked the size, of any of these files in the folder.
uint64_t os_hash_states(const char *folder, const TextList *names, bool with_sizes);

// What the loader puts for $PLATFORM, unless it knows a finer name.
const char *os_processor_name(void);

// A lasting folder like os_private_folder, whose path needs no quotes in a shell. NULL on failure.
const char *os_plain_private_folder(void);

int os_process_id(void);

// The name of the program that started this one, or "".
const char *os_parent_name(void);

#endif
