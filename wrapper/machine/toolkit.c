#include "machine/toolkit.h"

#include "base/memory.h"
#include "base/path.h"
#include "config/version.h"
#include "machine/cache.h"
#include "machine/locate.h"
#include "machine/marker.h"

#include <string.h>

enum { QUERY_TIME_LIMIT_MS = 120000, HEADER_BYTES = 1 << 20 };

TextList toolkit_loop_guard(const Toolkit *toolkit) {
    const char *passed = os_variable(PASSED_VARIABLE);
    if (!toolkit->is_wrapper)
        return (TextList){0};
    return LIST(text_format(PASSED_VARIABLE "=%s\n%s", passed ? passed : "", toolkit->nvcc));
}

Process toolkit_query(const Toolkit *toolkit, const TextList *arguments) {
    Process process = {.arguments = LIST(toolkit->nvcc),
                       .environment = toolkit_loop_guard(toolkit),
                       .capture = true,
                       .no_input = true,
                       .time_limit_ms = QUERY_TIME_LIMIT_MS};
    TextList temporary = os_temporary_folder_repair();
    list_extend(&process.arguments, arguments);
    list_extend(&process.environment, &temporary);
    list_add(&process.environment, tool_nvcc.prepend_variable);
    list_add(&process.environment, tool_nvcc.append_variable);
    return process;
}

static const char *ask(const Toolkit *toolkit, TextList arguments) {
    Process process = toolkit_query(toolkit, &arguments);
    Outcome outcome = os_run(&process);
    buffer_add_text(&outcome.out, buffer_text(&outcome.err));
    return buffer_text(&outcome.out);
}

void toolkit_read_version(Toolkit *toolkit, const char *text) {
    // Not the V number: 5.0 calls itself V0.2.1221.
    const char *release = strstr(text, "release ");
    toolkit->version = release ? version_parse(release + strlen("release "), NULL) : 0;
}

static void read_names(Toolkit *toolkit, const TextList *names) {
    for (size_t i = 0; i < names->count; i++) {
        Arch arch;
        CodeKind kind;
        toolkit->knows_native |= text_equal(names->items[i], "native");
        toolkit->knows_all |= text_equal(names->items[i], "all");
        toolkit->knows_quiet_targets |= text_equal(names->items[i], "quiet");
        if (arch_parse(names->items[i], &arch, &kind) && kind != CODE_LTO)
            arch_list_add_new(kind == CODE_PTX ? &toolkit->virtuals : &toolkit->reals, arch);
    }
}

// Only the list under --gpu-architecture counts: the prose around it names architectures that are gone.
void toolkit_read_help(Toolkit *toolkit, const char *text) {
    toolkit->knows_quiet_targets = strstr(text, "--Wno-deprecated-gpu-targets") != NULL;
    const char *option = text_starts(text, "--gpu-architecture") ? text : strstr(text, "\n--gpu-architecture");
    const char *allowed = option ? strstr(option, "Allowed values") : NULL;
    const char *list = allowed ? strchr(allowed, ':') : NULL;
    if (!list)
        return;
    TextList names = text_split(text_copy(list + 1, strcspn(list + 1, ".")), "', \t\r\n");
    read_names(toolkit, &names);
}

static const char *find_include(const char *root) {
    TextList candidates = LIST("include"), targets = os_list_folder(path_join(root, "targets"));
    if (list_has(&targets, "x86_64-linux"))
        list_add(&candidates, "targets/x86_64-linux/include");
    for (size_t i = 0; i < targets.count; i++)
        list_add(&candidates, text_format("targets/%s/include", targets.items[i]));
    // Debian keeps the programs in /usr/lib/nvidia-cuda-toolkit, and the headers with everyone's.
    if (text_equal(path_name(path_parent(root)), "lib"))
        list_add(&candidates, "../../include");
    for (size_t i = 0; i < candidates.count; i++) {
        const char *folder = path_join(root, candidates.items[i]);
        if (os_file_info(path_join(folder, "cuda_runtime.h")).kind == FILE_REGULAR)
            return os_real_path(folder);
    }
    return NULL;
}

// nvcc.profile may name any folder, as Fedora's does.
static const char *ask_for_include(const Toolkit *toolkit) {
    const char *line = strstr(ask(toolkit, LIST("--dryrun", "-E", "-x", "cu", "none.cu")), "#$ INCLUDES=");
    TextList words = text_split(line ? text_copy(line, strcspn(line, "\r\n")) : NULL, "\"");
    for (size_t i = 0; i < words.count; i++) {
        const char *folder = text_starts(words.items[i], "-I") ? words.items[i] + strlen("-I") : NULL;
        if (folder && !marker_covers(folder) && os_file_info(path_join(folder, "cuda_runtime.h")).kind == FILE_REGULAR)
            return os_real_path(folder);
    }
    return NULL;
}

// A wrapper with no toolkit around it: ask where the nvcc that it calls lives.
static const char *root_behind_wrapper(const Toolkit *toolkit) {
    const char *here = strstr(ask(toolkit, LIST("--dryrun", "-E", "-x", "cu", "none.cu")), "#$ _HERE_=");
    here = here ? here + strlen("#$ _HERE_=") : "";
    const char *nvcc = *here ? locate_in(text_copy(here, strcspn(here, "\r\n"))) : NULL;
    return nvcc ? path_parent(path_parent(nvcc)) : toolkit->root;
}

static int read_newest_gcc(const char *include) {
    static const char test[] = "#if __GNUC__ > ";
    Buffer header = {0};
    os_read_file(path_join(include, "host_config.h"), HEADER_BYTES, &header);
    os_read_file(path_join(include, "crt/host_config.h"), HEADER_BYTES, &header);
    const char *found = strstr(buffer_text(&header), test);
    return found ? text_number(found + strlen(test), NULL) : 0;
}

static void add_names(Buffer *record, const ArchList *list, CodeKind kind) {
    for (size_t i = 0; i < list->count; i++)
        buffer_format(record, " %s", arch_name(list->items[i], kind));
}

static void measure(Toolkit *toolkit) {
    toolkit->root = path_parent(path_parent(toolkit->nvcc));
    toolkit_read_version(toolkit, ask(toolkit, LIST("--version")));
    toolkit_read_help(toolkit, ask(toolkit, LIST("--help")));
    if (toolkit->is_wrapper && toolkit->version)
        toolkit->root = root_behind_wrapper(toolkit);
    toolkit->include = find_include(toolkit->root);
    if (!toolkit->include && toolkit->version)
        toolkit->include = ask_for_include(toolkit);
    toolkit->newest_gcc = toolkit->include ? read_newest_gcc(toolkit->include) : 0;

    Buffer record = {0};
    buffer_format(&record, "%d\n%d\n%s\n%s\n-%s%s%s", toolkit->version, toolkit->newest_gcc, toolkit->root,
                  toolkit->include ? toolkit->include : "-", toolkit->knows_native ? " native" : "",
                  toolkit->knows_all ? " all" : "", toolkit->knows_quiet_targets ? " quiet" : "");
    add_names(&record, &toolkit->virtuals, CODE_PTX);
    add_names(&record, &toolkit->reals, CODE_CUBIN);
    if (toolkit->version)
        cache_put("toolkit", toolkit->key, record.data);
}

static bool recall(Toolkit *toolkit) {
    enum { VERSION_LINE, GCC_LINE, ROOT_LINE, INCLUDE_LINE, NAMES_LINE, LINES };
    TextList lines = text_split(cache_get("toolkit", toolkit->key), "\n");
    if (lines.count != LINES)
        return false;
    toolkit->version = text_number(lines.items[VERSION_LINE], NULL);
    toolkit->newest_gcc = text_number(lines.items[GCC_LINE], NULL);
    toolkit->root = lines.items[ROOT_LINE];
    toolkit->include =
        text_equal(lines.items[INCLUDE_LINE], "-") ? find_include(toolkit->root) : lines.items[INCLUDE_LINE];
    TextList names = text_split(lines.items[NAMES_LINE], " ");
    read_names(toolkit, &names);
    return true;
}

static void fill_from_releases(Toolkit *toolkit, const RuleSet *rules) {
    const Release *release = NULL;
    for (size_t i = 0; i < rules->releases.count; i++) {
        const Release *candidate = &rules->releases.items[i];
        if (candidate->version <= toolkit->version && (!release || candidate->version >= release->version))
            release = candidate;
    }
    bool answered = toolkit->virtuals.count && toolkit->reals.count;
    TextList numbers = text_split(release && !answered ? release->architectures : NULL, " ,");
    for (size_t i = 0; i < numbers.count; i++) {
        Arch arch = {text_number(numbers.items[i], NULL), 0};
        arch_list_add_new(&toolkit->reals, arch);
        if (arch.number != 21)
            arch_list_add_new(&toolkit->virtuals, arch);
    }
    bool still_there = release && arch_list_has(&toolkit->virtuals, (Arch){release->default_arch, 0});
    toolkit->default_arch = still_there ? release->default_arch : toolkit_lowest(toolkit);
}

Toolkit toolkit_inspect(const char *nvcc, const RuleSet *rules) {
    const char *bin = path_parent(nvcc);
    Toolkit toolkit = {.nvcc = nvcc,
                       .key = cache_file_key(nvcc),
                       .is_wrapper = os_file_info(path_join(bin, "nvcc.profile")).kind != FILE_REGULAR,
                       .brings_gcc = os_is_program(path_join(bin, "gcc"))};
    if (!recall(&toolkit))
        measure(&toolkit);
    fill_from_releases(&toolkit, rules);
    return toolkit;
}
