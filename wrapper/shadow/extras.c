// What a shadow holds for build scripts, besides the toolkit's own files.
#include "shadow/shadow.h"

#include "base/path.h"
#include "config/builtin.h"
#include "config/embedded.h"
#include "config/version.h"
#include "os/builds.h"
#include "os/preload.h"

#include <string.h>

bool shadow_rule_adds_files(const Rule *rule) {
    return text_equal(rule->id, RULE_VERSION_TXT) || text_equal(rule->id, RULE_SAMPLES_FOLDER);
}

static bool write_embedded(const char *prefix, const char *folder) {
    bool done = true;
    for (const EmbeddedFile *file = embedded_headers; done && file->name; file++) {
        const char *path = text_starts(file->name, prefix) ? path_join(folder, file->name + strlen(prefix)) : NULL;
        done = !path || (os_make_folders(path_parent(path)) && os_write_file_in_place(path, file->bytes, file->size));
    }
    return done;
}

// The loader looks in a folder that is named after the processor, and glibc has several names for x86-64.
static bool write_preloaded_library(const char *folder) {
    TextList processors = LIST("x86_64", "haswell", "xeon_phi", "aarch64", "i586", "i686");
    list_add_new(&processors, os_processor_name());
    bool done = write_embedded("preload/", folder);
    for (size_t i = 0; done && i < processors.count; i++) {
        const char *own = path_join(folder, processors.items[i]);
        done = os_make_folders(own) &&
               os_make_link(text_matches(processors.items[i], "i?86") ? "../i686.so" : "../native.so",
                            path_join(own, PRELOAD_LIBRARY));
    }
    return done;
}

static bool write_version(const char *path, const Toolkit *toolkit) {
    TextList arguments = LIST("--version");
    Process query = toolkit_query(toolkit, &arguments);
    Outcome outcome = os_run(&query);
    const char *release = version_name(toolkit->version);
    const char *full = strstr(buffer_text(&outcome.out), text_format(", V%s.", release));
    full = full ? full + strlen(", V") : text_format("%s.0", release);
    const char *text = text_format("CUDA Version %.*s\n", (int)strcspn(full, " \r\n"), full);
    return os_write_file_in_place(path, text, strlen(text));
}

// Only the samples' headers, so that an -I of this folder moves no other ahead of the project's.
static bool link_sample_headers(const char *root) {
    const char *folder = path_join(root, "samples/common/inc");
    TextList names = os_list_folder(path_join(root, "include"));
    bool done = os_make_folders(folder);
    for (size_t i = 0; done && i < names.count; i++)
        if (text_starts(names.items[i], "helper_"))
            done = os_make_link(path_join("../../../include", names.items[i]), path_join(folder, names.items[i]));
    return done;
}

static bool is_wanted(const char *path, const RuleSet *rules, const char *id) {
    return rules_find(rules, id)->state->active && os_file_info(path).kind == FILE_MISSING && !os_is_link(path);
}

bool shadow_add_extras(const char *root, const Toolkit *toolkit, const RuleSet *rules) {
    const char *version = path_join(root, "version.txt");
    return write_embedded("builds/", path_join(root, SHADOW_BUILD_FILES)) &&
           write_preloaded_library(path_join(root, PRELOAD_FOLDER)) &&
           (!is_wanted(version, rules, RULE_VERSION_TXT) || write_version(version, toolkit)) &&
           (!is_wanted(path_join(root, "samples"), rules, RULE_SAMPLES_FOLDER) || link_sample_headers(root));
}
