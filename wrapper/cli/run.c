#include "cli/cli.h"

#include "run/build.h"
#include "run/environment.h"

int cli_run(TextList arguments) {
    Build build = {0};
    for (size_t left = 0; left != arguments.count;) {
        left = arguments.count;
        cli_take_packs(&arguments);
        build.mount |= cli_take_flag(&arguments, "--mount");
        const char *release = cli_take_value(&arguments, "--written-for");
        if (release)
            os_set_variable(setting_variable(SETTING_WRITTEN_FOR), release);
    }
    if ((!cli_take_flag(&arguments, "--") && arguments.count && arguments.items[0][0] == '-') || !arguments.count)
        return cli_misuse("run");
    if (!setup_load_aloud(&build.setup) || !environment_check_packs(&build.setup))
        return CLI_FAILED;
    Outcome outcome = build_run(&build, &arguments);
    os_exit_like(&outcome);
}
