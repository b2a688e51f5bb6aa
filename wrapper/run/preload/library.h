// The library that `nvcc-shim run` preloads into a build. It catches each start of a compiler, and serves --mount.
// Its functions may run after vfork or on a small stack, so they allocate nothing and keep their frames small.
#ifndef RUN_PRELOAD_LIBRARY_H
#define RUN_PRELOAD_LIBRARY_H

#include "os/preload.h"

#include <errno.h>
#include <limits.h>

enum { MOST_CARRIED = 64 };

// The variables of os/preload.h, as the process got them. Each is NULL if it was unset.
typedef struct {
    const char *shadow, *toolkit, *project, *mounted, *sought, *files;
    bool lifted, is_make;
    char *carried[MOST_CARRIED + 1]; // each of the shim's NAME=value settings, then NULL
} Settings;

extern Settings settings;

// A function of the C library that this library defines anew.
typedef struct {
    void *address;
    bool sought;
    char name[23];
} Original;

// NULL if this C library has no such function.
void *original_address(Original *original);

#define ORIGINAL(function)                                                                                             \
    __attribute__((section("originals"), used, aligned(sizeof(Original)))) static Original original_##function = {     \
        .name = #function}

// Starts to define `function` anew. The label spares it from the headers' macros and prototypes.
#define DEFINE(type, function, parameters)                                                                             \
    __attribute__((visibility("default"))) type new_##function parameters __asm__(#function);                          \
    type new_##function parameters

// Declares `next` as the function that this one has replaced.
#define FIND_NEXT(function)                                                                                            \
    __typeof__(new_##function) *next;                                                                                  \
    *(void **)&next = original_address(&original_##function)

const char *name_in(const char *path);
const char *value_in(char *const *environment, const char *name);

// Asks the kernel, and so sees the truth. Leaves errno alone.
bool is_there(const char *folder, size_t length, const char *rest, int mode);

// Whether a path is worth a closer look. Most are not, and then no room is needed for another.
bool may_be_shown_otherwise(const char *path);

// What the build sees at a path: the path itself, or another that is written into `room`, of PATH_MAX bytes.
const char *shown_at(const char *path, char *room);

// Whether a path, taken from the folder `at`, lies where --mount shows the shadow. If so, errno says "read-only".
bool is_read_only(int at, const char *path);

// Whether make is to be told that this missing nvcc exists; and whether it was the last to be told so.
bool promise_nvcc(const char *path);
bool is_promised(const char *path);

// A copy of an environment, for a program that is about to start.
typedef struct {
    char **items;
    size_t count;
} Environment;

// How many entries, and how many bytes of text, environment_complete may need.
size_t environment_entries(char *const *given);
size_t environment_bytes(char *const *given);

// Copies `given`, and brings back the library and its settings if the build has dropped them.
void environment_complete(Environment *environment, char *const *given, char *text);

// Takes the supplied variables from a make that is about to start, and gives them back to what make starts.
void environment_settle_supplied(Environment *environment, bool for_make);
void environment_add(Environment *environment, const char *entry);

// Hands this process to the shim if it is a compiler that was started out of the library's sight.
void catch_own_start(const char *path, char **arguments);

#endif
