#include "run/advice.h"

#include "os/diag.h"
#include "base/path.h"
#include "base/quote.h"
#include "decide/findings.h"
#include "machine/marker.h"
#include "os/preload.h"
#include "run/interception.h"
#include "run/toolkit_path.h"

#include <string.h>

enum { RECORD_BYTES = 1 << 20, MOST_ERROR_LINES = 2000, LONGEST_ERROR_LINE = 600 };

static bool is_real_nvcc(const char *path) {
    return path_is_absolute(path) && text_equal(path_name(path), "nvcc" OS_PROGRAM_SUFFIX) && os_is_program(path) &&
           !marker_covers(path);
}

static TextList read_pieces(const char *name, const char *separators) {
    Buffer contents = {0};
    os_read_file(name, RECORD_BYTES, &contents);
    return text_split(buffer_text(&contents), separators);
}

static bool advise_on_cmake(const char *shadow) {
    TextList lines = read_pieces("CMakeCache.txt", "\r\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i], *equals = strchr(line, '=');
        if (!equals || !(text_starts(line, "CMAKE_CUDA_COMPILER:") || text_starts(line, "CUDA_NVCC_EXECUTABLE:")) ||
            !is_real_nvcc(equals + 1))
            continue;
        diag_say("this build directory has cached the real nvcc, %s, so it bypasses the shim. %s a new one, "
                 "with -D%.*s=%s if the project itself names that path",
                 equals + 1, OS_WINDOWS ? "Configure" : "Build it with nvcc-shim run, or configure",
                 (int)strcspn(line, ":"), line, quote_shell(shadow_nvcc(shadow)));
        return true;
    }
    return false;
}

static void advise_on_meson(void) {
    TextList words =
        os_file_info("meson-private").kind == FILE_FOLDER ? read_pieces("build.ninja", " \r\n") : (TextList){0};
    for (size_t i = 0; i < words.count; i++) {
        if (is_real_nvcc(words.items[i])) {
            diag_say("this build directory has cached the real nvcc, %s, so it bypasses the shim. Build it with "
                     "nvcc-shim run, or set up a new one",
                     words.items[i]);
            return;
        }
    }
}

void advise_on_build_folder(const char *shadow) {
    if (!advise_on_cmake(shadow))
        advise_on_meson();
}

// Commands and quoted source may hold the same names as an error does.
static TextList error_lines(const char *output) {
    TextList lines = text_split(evidence_plain_text(output), "\r\n"), errors = {0};
    TextList signs = LIST("*error:*", "*error #*", "*error C*", "*ndefined reference*", "*No such file*", "*not found*",
                          "*No package*", "*cannot find*", "* fatal *", "*Error: *", "* mismatches *", "*.pyx:*",
                          "*File \"*\", line *");
    for (size_t i = 0; i < lines.count && errors.count < MOST_ERROR_LINES; i++) {
        size_t length = strlen(lines.items[i]);
        const char *line = text_copy(lines.items[i], length < LONGEST_ERROR_LINE ? length : LONGEST_ERROR_LINE);
        if (!text_starts(line, "nvcc-shim:") && text_matches_any(line, &signs))
            list_add_new(&errors, line);
    }
    findings_add_gnu_words(&errors);
    return errors;
}

// A path that an error names, that no toolkit has, and that `run --mount` would show.
static const char *missing_toolkit_path(const Build *build, const char *output) {
    TextList signs =
        LIST("*No such file*", "*not found*", "*No rule to make*", "*cannot *", "*does not exist*", "*rror*");
    TextList lines = text_split(output, "\r\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        bool is_error = strchr(line, '/') && text_matches_any(line, &signs);
        TextList words =
            is_error || path_is_absolute(line + strspn(line, " ")) ? text_split(line, " :,'`\"()") : (TextList){0};
        for (size_t j = 0; j < words.count && (is_error || words.count == 1); j++) {
            size_t root = preload_mounted_root(words.items[j], os_working_folder(), build->setup.toolkit.root);
            if (root && os_file_info(text_format("%s%s", build->shadow, words.items[j] + root)).kind != FILE_MISSING)
                return words.items[j];
        }
    }
    return NULL;
}

static const char *run_again(const Build *build, const char *option) {
    TextList words = LIST("nvcc-shim", "run", option);
    for (size_t i = 0; i < build->setup.config.packs.count; i++)
        list_add(&words, text_format("--with=%s", build->setup.config.packs.items[i]));
    list_add(&words, "--");
    list_extend(&words, &build->command);
    return quote_shell_words(&words);
}

bool advise_on_missing_toolkit(const Build *build, const char *failure) {
    if (OS_WINDOWS || build->mount)
        return false;
    TextList sought = interception_sought(build);
    const char *needed = missing_toolkit_path(build, evidence_plain_text(failure));
    if (needed || sought.count)
        diag_say("the build %s %s, which is not there. This shows it your toolkit at that path, read-only:\n%s",
                 needed ? "needs" : "looked for", needed ? needed : sought.items[0], run_again(build, "--mount"));
    return needed || sought.count;
}

bool advise_on_uncaught_compiler(const Build *build, const char *failure) {
    TextList errors = LIST(".c:*:*: *error: ", ".cc:*:*: *error: ", ".cpp:*:*: *error: ", ".cxx:*:*: *error: ",
                           ".h:*:*: *error: ", ".hpp:*:*: *error: ");
    if (OS_WINDOWS || !text_line_holding(evidence_plain_text(failure), &errors))
        return false;
    const char *links = path_join(toolkit_path_plain(build->shadow), SHADOW_LAUNCHERS);
    diag_say("a compiler failed out of the shim's reach, and so got no repairs. If the build takes its compilers from "
             "CC and CXX, this leads it to the shim:\nCC=%s CXX=%s %s",
             quote_shell(path_join(links, "gcc")), quote_shell(path_join(links, "g++")), run_again(build, NULL));
    return true;
}

TextList advice_on_errors(const Build *build, const char *output) {
    const Setup *setup = &build->setup;
    const RuleSet *rules = &setup->config.rules;
    const TextList *disabled = &setup->config.disabled;
    int version = setup->toolkit.version;
    TextList errors = error_lines(output);
    TextList said = {0}, hints = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        bool is_offer = rule->pack && !rule->state->active && !(rule->state->dormant && rule->tools.count) &&
                        version >= rule->first_version && version <= rule->last_version &&
                        !list_has(disabled, rule->id) && !list_has(disabled, "all");
        const char *topic = is_offer ? rule->pack : rule->state->active ? rule->hint : NULL;
        // A compile that lacks a header has had its own hint.
        if (!topic || (rule->install && rule->tools.count) || list_has(&said, topic))
            continue;
        Findings findings = {0};
        findings_match(&findings, rule, &errors, true);
        if (!findings.count)
            continue;
        list_add(&said, topic);
        list_add(
            &hints,
            is_offer
                ? text_format("the pack '%s' may repair this (%s). Build again with: nvcc-shim run --with %s -- ...",
                              rule->pack, rule->reason, rule->pack)
                : text_replace(rule_advice(rule), "$BUILD", run_again(build, build->mount ? "--mount" : NULL)));
    }
    return hints;
}
