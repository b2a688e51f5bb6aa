#include "os/builds.h"

#include "os/preload.h"

void os_watch_output(void) {}

const char *os_stop_watching(void) {
    return "";
}

bool os_reads_terminal(void) {
    return false;
}

const char *os_parent_name(void) {
    return "";
}

bool os_can_run_in(const char *folder) {
    (void)folder;
    return true;
}

uint64_t os_hash_states(const char *folder, const TextList *names, bool with_sizes) {
    (void)folder, (void)names, (void)with_sizes;
    return 0;
}

const char *os_processor_name(void) {
    return "";
}

const char *os_plain_private_folder(void) {
    return NULL;
}

MissingToolkit preload_missing_toolkit(const char *path, const char *project) {
    (void)path, (void)project;
    return (MissingToolkit){0};
}

size_t preload_mounted_root(const char *path, const char *project, const char *toolkit) {
    (void)path, (void)project, (void)toolkit;
    return 0;
}

int os_process_id(void) {
    return 0;
}

bool os_discards_errors(void) {
    return false;
}
