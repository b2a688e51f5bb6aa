#include "apply/stand_ins.h"

#include "os/diag.h"
#include "base/memory.h"
#include "base/path.h"
#include "os/os.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *folder, *stand_in, *original; // the names are without their extensions
} Renaming;

// An exit handler can reach nothing but globals.
static const char *private_folder;
static struct {
    Renaming *items;
    size_t count;
} renamings;

static bool rename_outputs(const Renaming *renaming) {
    TextList names = os_list_folder(renaming->folder);
    bool done = true;
    for (size_t i = 0; i < names.count; i++) {
        if (!text_starts(names.items[i], renaming->stand_in))
            continue;
        const char *name = text_format("%s%s", renaming->original, names.items[i] + strlen(renaming->stand_in));
        const char *from = path_join(renaming->folder, names.items[i]), *to = path_join(renaming->folder, name);
        if (!os_move_file(from, to)) {
            diag_say("error: cannot write %s: %s", to, os_last_error());
            os_remove(from);
            done = false;
        }
    }
    return done;
}

static void finish(void) {
    bool done = true;
    for (size_t i = 0; i < renamings.count; i++)
        done &= rename_outputs(&renamings.items[i]);
    os_remove(private_folder);
    if (!done) {
        fflush(NULL);
        _Exit(1);
    }
}

static bool prepare(void) {
    if (!private_folder && (private_folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-"))))
        atexit(finish);
    return private_folder != NULL;
}

const char *stand_in_name(const char *path) {
    const char *unique = prepare() ? text_format("%s %s", private_folder, path) : NULL;
    return unique ? text_format("shim%016" PRIx64 "%s", text_hash(0, unique, strlen(unique)), path_extension(path))
                  : NULL;
}

const char *stand_in_place(const char *path) {
    const char *name = stand_in_name(path);
    return name ? os_full_path(path_join(private_folder, name)) : NULL;
}

void stand_in_rename_later(const char *folder, const char *stand_in, const char *original) {
    *APPEND(&renamings) = (Renaming){os_full_path(folder), path_without_extension(path_name(stand_in)),
                                     path_without_extension(path_name(original))};
}
