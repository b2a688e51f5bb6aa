#include "faces/make.h"

#include "config/builtin.h"
#include "os/diag.h"
#include "os/preload.h"
#include "runner/environment.h"
#include "runner/interception.h"

#include <string.h>

enum { MOST_TRIES = 8, MAKE_FAILED = 2 };

// make's words are translated, so only its marks count: "Makefile:4: NAME: ...", and then "*** ... NAME".
const char *make_missing_sdk_makefile(const char *output) {
    static const char ending[] = "common/common.mk";
    TextList unread = LIST(text_format(":*: *%s: ", ending));
    const char *line = text_line_holding(output, &unread), *start = line ? strstr(line, ": ") + strlen(": ") : NULL;
    const char *end = start ? strstr(start, ending) : NULL;
    const char *name = end ? text_copy(start, (size_t)(end - start) + strlen(ending)) : NULL;
    TextList lines = text_split(output, "\n");
    for (size_t i = 0; name && i < lines.count; i++)
        if (strstr(lines.items[i], "*** ") && strstr(lines.items[i], name))
            return name;
    return NULL;
}

static bool supply_sdk_makefile(const char *output, TextList *supplied) {
    const char *name = make_missing_sdk_makefile(output);
    Setup setup;
    if (!name || list_has(supplied, name) || setup_load(&setup) || !build_note_repair(&setup, RULE_SDK_COMMON_MK))
        return false;
    list_add(supplied, name);
    interception_replace_file(name,
                              path_join(os_variable(PRELOAD_SHADOW_VARIABLE), SHADOW_BUILD_FILES "/sdk_common.mk"));
    if (!setup.config.quiet)
        diag_say("running make again, with a stand-in for %s", name);
    return true;
}

// These are withheld from make, so a makefile that insists on one stops with an $(error) that names it.
static bool supply_variable(const char *output) {
    TextList names = environment_root_variables();
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *mark = text_format(PRELOAD_SUPPLIED_PREFIX "%s", name);
        TextList lines = text_split(os_variable(mark) ? output : NULL, "\n");
        for (size_t j = 0; j < lines.count; j++) {
            const char *message = strstr(lines.items[j], ": *** ");
            if (!message || message == lines.items[j] || !strchr("0123456789", message[-1]) || !strstr(message, name))
                continue;
            os_set_variable(mark, NULL);
            Config config;
            if (!config_load(&config) && !config.quiet)
                diag_say("running make again, with %s set", name);
            return true;
        }
    }
    return false;
}

// A makefile that is no regular file cannot be read twice.
static bool can_run_again(const TextList *words) {
    TextList streams = LIST("-", "-*f-", "--*file=-", "*/dev/stdin", "*/dev/fd/*", "*/proc/*/fd/*");
    for (size_t i = 1; i < words->count; i++)
        if (text_matches_any(words->items[i], &streams))
            return false;
    return true;
}

_Noreturn void make_main(const Launch *launch) {
    Process make = launch_process(launch);
    if (!make.program || !build_folder() || !os_variable(PRELOAD_SHADOW_VARIABLE) || os_variable("MAKELEVEL") ||
        !can_run_again(&make.arguments) || launch_is_script(&make))
        launcher_become(&make);
    TextList supplied = {0};
    for (int tries = 1;; tries++) {
        const char *output = NULL;
        Outcome outcome = build_run_watched(&make, &output);
        if (outcome.status != MAKE_FAILED || os_interrupted() || tries == MOST_TRIES ||
            !(supply_variable(output) || supply_sdk_makefile(output, &supplied)))
            os_exit_like(&outcome);
    }
}
