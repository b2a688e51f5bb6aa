// The environment of each program that a build starts.
#include "run/preload/library.h"

#include <string.h>

static const char list_variable[] = "LD_PRELOAD";

size_t environment_entries(char *const *given) {
    enum { ADDED = 3 }; // the list of libraries, the mark of a caught program, and the end
    size_t count = 0;
    while (given && given[count])
        count++;
    return count + MOST_CARRIED + ADDED;
}

static bool lacks_library(char *const *given) {
    const char *list = value_in(given, list_variable);
    return !list || !strstr(list, "/" PRELOAD_ENTRY);
}

size_t environment_bytes(char *const *given) {
    const char *list = value_in(given, list_variable);
    size_t whole =
        sizeof list_variable + (list ? strlen(list) : 0) + strlen(settings.shadow) + sizeof ":/" PRELOAD_ENTRY;
    return lacks_library(given) ? whole : 1;
}

void environment_add(Environment *environment, const char *entry) {
    environment->items[environment->count++] = (char *)entry;
    environment->items[environment->count] = NULL;
}

static void drop(Environment *environment, const char *name) {
    size_t kept = 0;
    for (size_t i = 0; i < environment->count; i++)
        if (!value_in((char *const[]){environment->items[i], NULL}, name))
            environment->items[kept++] = environment->items[i];
    environment->count = kept;
    environment->items[kept] = NULL;
}

static const char *supplied_in(const char *entry) {
    size_t length = strlen(PRELOAD_SUPPLIED_PREFIX);
    return strncmp(entry, PRELOAD_SUPPLIED_PREFIX, length) == 0 && strchr(entry, '=') ? entry + length : NULL;
}

void environment_complete(Environment *environment, char *const *given, char *text) {
    environment->items[0] = NULL;
    for (size_t i = 0; given && given[i]; i++)
        environment_add(environment, given[i]);
    bool was_cleared = !value_in(given, PRELOAD_SHADOW_VARIABLE);
    for (char **entry = settings.carried; was_cleared && *entry; entry++)
        if (!value_in(given, *entry) && !supplied_in(*entry))
            environment_add(environment, *entry);
    if (!lacks_library(given) || value_in(environment->items, PRELOAD_LIFTED_VARIABLE))
        return;
    const char *list = value_in(given, list_variable);
    char *end = stpcpy(stpcpy(text, list_variable), "=");
    if (list && *list)
        end = stpcpy(stpcpy(end, list), ":");
    stpcpy(stpcpy(end, settings.shadow), "/" PRELOAD_ENTRY);
    drop(environment, list_variable);
    environment_add(environment, text);
}

// What `run` supplied must not defeat a makefile's ?= or ifndef.
void environment_settle_supplied(Environment *environment, bool for_make) {
    for (char **entry = settings.carried; (for_make || settings.is_make) && *entry; entry++) {
        const char *supplied = supplied_in(*entry);
        const char *own = supplied ? value_in(environment->items, *entry) : NULL;
        if (!own)
            continue;
        const char *value = value_in(environment->items, supplied);
        if (value && settings.is_make)
            drop(environment, *entry); // The makefile exports a value of its own.
        else if (for_make && value && strcmp(value, own) == 0)
            drop(environment, supplied);
        else if (!for_make && !value)
            environment_add(environment, supplied);
    }
}
