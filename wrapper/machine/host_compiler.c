#include "machine/host_compiler.h"

#include "base/path.h"
#include "config/version.h"
#include "machine/cache.h"
#include "machine/locate.h"
#include "machine/marker.h"
#include "machine/trial.h"

#include <string.h>

enum { VERSION_TIME_LIMIT_MS = 20000 };

static int version_of(const char *compiler) {
    // Behind a compiler cache's link, PATH decides which gcc runs.
    const char *real = os_real_path(compiler);
    bool is_cache = real && strstr(path_name(real), "ccache");
    const char *key = text_format("%s %s", cache_file_key(compiler), is_cache ? os_variable("PATH") : "");
    const char *answer = cache_get("gcc", key);
    if (!answer) {
        Process process = {.arguments = LIST(compiler, "-dumpversion"),
                           .capture = true,
                           .no_input = true,
                           .time_limit_ms = VERSION_TIME_LIMIT_MS};
        Outcome outcome = os_run(&process);
        answer = buffer_text(&outcome.out);
        cache_put("gcc", key, answer);
    }
    return text_number(answer, NULL);
}

static TextList installed_compilers(void) {
    TextList folders = locate_path_folders(), compilers = {0}, toolsets = os_list_folder("/opt/rh");
    TextList names = LIST("g++", "g++-?*", "*-conda-linux-gnu-g++");
    list_add_new(&folders, "/usr/bin");
    for (size_t i = 0; i < toolsets.count; i++)
        list_add(&folders, text_format("/opt/rh/%s/root/usr/bin", toolsets.items[i]));
    for (size_t i = 0; i < folders.count; i++) {
        TextList entries = path_is_absolute(folders.items[i]) ? os_list_folder(folders.items[i]) : (TextList){0};
        for (size_t j = 0; j < entries.count; j++)
            if (text_matches_any(entries.items[j], &names) &&
                !marker_covers(path_join(folders.items[i], entries.items[j])))
                list_add(&compilers, path_join(folders.items[i], entries.items[j]));
    }
    return compilers;
}

TextList host_compilers_older(const Toolkit *toolkit, int version) {
    TextList compilers = installed_compilers(), older = {0}, seen = {0};
    while (--version > 0) {
        for (size_t i = 0; i < compilers.count; i++) {
            const char *real = os_real_path(compilers.items[i]);
            if (version_of(compilers.items[i]) == version && !list_has(&seen, real) &&
                trial_host_compiler(toolkit, compilers.items[i]))
                list_add(&older, compilers.items[i]);
            if (version_of(compilers.items[i]) == version && real)
                list_add(&seen, real);
        }
    }
    return older;
}

static const char *newest_that_works(const Toolkit *toolkit) {
    TextList compilers = installed_compilers();
    for (int version = toolkit->newest_gcc; version > 0; version--) {
        for (size_t i = 0; i < compilers.count; i++) {
            const char *compiler = compilers.items[i];
            if (version_of(compiler) == version && trial_host_compiler(toolkit, compiler))
                return compiler;
        }
    }
    return NULL;
}

// 12.4 ignores the variable and 12.9 reads it. For a release between them, repeating it as -ccbin does no harm.
bool host_compiler_variable_counts(const Toolkit *toolkit) {
    return os_variable("NVCC_CCBIN") && toolkit->version >= VERSION(12, 9);
}

HostCompiler host_compiler_find(const Toolkit *toolkit) {
    HostCompiler host = {.path = toolkit->brings_gcc ? path_join(toolkit->root, "bin/gcc")
                                                     : locate_real_program("gcc", &(TextList){0})};
    host.version = host.path ? version_of(host.path) : 0;
    host.too_new = toolkit->newest_gcc && host.version > toolkit->newest_gcc;
    const char *named = os_variable("NVCC_CCBIN");
    if (host.too_new)
        host.replacement = named && *named ? named : newest_that_works(toolkit);
    return host;
}
