#include "faces/make.h"

#include "call/loop.h"
#include "config/builtin.h"
#include "os/diag.h"
#include "os/preload.h"
#include "run/environment.h"
#include "run/interception.h"

#include <string.h>

enum { MAKE_FAILED = 2 };

// make's words are translated, so only its marks count: "Makefile:4: NAME: ...", and then "*** ... NAME".
const char *make_missing_sdk_makefile(const char *output) {
    static const char ending[] = "common/common.mk";
    TextList unread = LIST(text_format(":*: *%s: ", ending));
    const char *line = text_line_holding(output, &unread), *start = line ? strstr(line, ": ") + strlen(": ") : NULL;
    const char *end = start ? strstr(start, ending) : NULL;
    const char *name = end ? text_copy(start, (size_t)(end - start) + strlen(ending)) : NULL;
    TextList lines = text_split(name ? output : NULL, "\n");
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

typedef struct {
    Process process;
    const char *output;
    TextList supplied;
} Making;

static Outcome run(void *state) {
    Making *making = state;
    return build_run_watched(&making->process, &making->output);
}

static bool decide(void *state, const Outcome *outcome) {
    Making *making = state;
    return outcome->status == MAKE_FAILED &&
           (supply_variable(making->output) || supply_sdk_makefile(making->output, &making->supplied));
}

_Noreturn void make_main(const Launch *launch) {
    Process make = launch_process(launch);
    if (!make.program || !build_folder() || !os_variable(PRELOAD_SHADOW_VARIABLE) || os_variable("MAKELEVEL") ||
        !can_run_again(&make.arguments) || launch_is_script(&make))
        launcher_become(&make);
    Making making = {.process = make};
    Outcome outcome = loop_run(&(Loop){.state = &making, .run = run, .decide = decide});
    os_exit_like(&outcome);
}
