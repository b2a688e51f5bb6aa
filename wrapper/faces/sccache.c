#include "faces/sccache.h"

#include "os/diag.h"
#include "base/path.h"
#include "machine/locate.h"
#include "os/preload.h"
#include "call/journal.h"
#include "machine/marker.h"

static bool is_to_bypass(const char *compiler) {
    const char *program = path_name(compiler) == compiler ? locate_program(compiler) : compiler;
    Config config;
    // Under `run`, any nvcc becomes the shim as it starts.
    bool is_shim = program && (marker_covers(program) || os_variable(PRELOAD_SHADOW_VARIABLE));
    if (!is_shim || !text_equal(path_name(program), "nvcc") || config_load(&config) ||
        list_has(&config.disabled, RULE_SCCACHE_BYPASS) || list_has(&config.disabled, "all"))
        return false;
    if (!journal_add_other(&config, "sccache", rules_find(&config.rules, RULE_SCCACHE_BYPASS)) && !config.quiet)
        diag_say("%s: %s", RULE_SCCACHE_BYPASS, rules_find(&config.rules, RULE_SCCACHE_BYPASS)->reason);
    return true;
}

_Noreturn void sccache_main(const Launch *launch) {
    TextList arguments = launch_arguments(launch);
    Process process = arguments.count && is_to_bypass(arguments.items[0])
                          ? (Process){.program = arguments.items[0], .arguments = arguments}
                          : launch_process(launch);
    launcher_become(&process);
}
