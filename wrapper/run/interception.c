#include "run/interception.h"

#include "os/diag.h"
#include "os/preload.h"
#include "run/toolkit_path.h"

#include <string.h>

static TextList others_libraries(void) {
    TextList all = text_split(os_variable("LD_PRELOAD"), ": "), others = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!text_ends(all.items[i], "/" PRELOAD_LIBRARY))
            list_add(&others, all.items[i]);
    return others;
}

static const char *sought_file(const Build *build) {
    return build->folder ? path_join(build->folder, "sought") : NULL;
}

static void set(Build *build, const char *name, const char *value) {
    list_add(&build->process.environment, value ? text_format("%s=%s", name, value) : name);
}

// The library learns from /proc where a relative name leads, and could not keep the shadow read-only without it.
static bool can_mount(void) {
    bool can = !OS_WINDOWS && os_file_info("/proc/self/cwd").kind == FILE_FOLDER;
    if (!can)
        diag_say("warning: --mount does nothing %s", OS_WINDOWS ? "on Windows" : "where /proc is not mounted");
    return can;
}

void interception_begin(Build *build) {
    bool mounts = build->mount && can_mount();
    if (OS_WINDOWS)
        return;
    const char *shadow = toolkit_path_plain(build->shadow), *sought = sought_file(build);
    if (strpbrk(shadow, " :")) {
        diag_say("warning: the loader cannot take a library from %s, so only the nvcc on PATH is repaired; set "
                 "XDG_DATA_HOME to a folder with no space in its path",
                 shadow);
        return;
    }
    TextList libraries = others_libraries();
    list_add(&libraries, path_join(shadow, PRELOAD_ENTRY));
    set(build, "LD_PRELOAD", list_join(&libraries, ":"));
    set(build, PRELOAD_SHADOW_VARIABLE, shadow);
    set(build, PRELOAD_TOOLKIT_VARIABLE, build->setup.toolkit.root);
    set(build, PRELOAD_PROJECT_VARIABLE, os_working_folder());
    set(build, PRELOAD_SOUGHT_VARIABLE, sought && os_write_file_in_place(sought, "", 0) ? sought : NULL);
    if (mounts || os_variable(PRELOAD_MOUNT_VARIABLE))
        set(build, PRELOAD_MOUNT_VARIABLE, os_real_path(shadow));
    // The library says the same to AddressSanitizer, but a program may have default options of its own.
    const char *checks = os_variable("ASAN_OPTIONS");
    set(build, "ASAN_OPTIONS", text_format("verify_asan_link_order=0%s%s", checks ? ":" : "", checks ? checks : ""));
    set(build, PRELOAD_LIFTED_VARIABLE, NULL);
    build->process.program = os_own_image();
    build->process.arguments = LIST("nvcc-shim", INTERCEPTION_START_ARGUMENT);
    list_extend(&build->process.arguments, &build->command);
}

TextList interception_sought(const Build *build) {
    enum { SOUGHT_BYTES = 1 << 16 };
    Buffer lines = {0};
    if (sought_file(build))
        os_read_file(sought_file(build), SOUGHT_BYTES, &lines);
    return text_split(buffer_text(&lines), "\n");
}

void interception_lift(void) {
    if (!os_variable(PRELOAD_SHADOW_VARIABLE))
        return;
    os_set_variable(PRELOAD_LIFTED_VARIABLE, "1");
    // Under --mount a compiler needs the library, since a source may name a header in a missing toolkit.
    if (os_variable(PRELOAD_MOUNT_VARIABLE))
        return;
    TextList others = others_libraries();
    os_set_variable("LD_PRELOAD", others.count ? list_join(&others, ":") : NULL);
}

// The library is loaded in this process, and adds itself to each environment that is not lifted.
void interception_restore(void) {
    os_set_variable(PRELOAD_LIFTED_VARIABLE, NULL);
}

void interception_replace_file(const char *file, const char *copy) {
    const char *before = os_variable(PRELOAD_FILES_VARIABLE), *pair = text_format("%s\n%s", file, copy);
    if (!before || !strstr(before, pair))
        os_set_variable(PRELOAD_FILES_VARIABLE, before ? text_format("%s\n%s", pair, before) : pair);
}
