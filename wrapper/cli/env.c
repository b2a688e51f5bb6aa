#include "cli/cli.h"

#include "base/quote.h"
#include "run/advice.h"
#include "run/environment.h"
#include "run/matlab.h"
#include "run/shells.h"

#include <stdio.h>
#include <string.h>

int cli_env(TextList arguments) {
    cli_take_packs(&arguments);
    bool matlab = cli_take_flag(&arguments, "--matlab");
    bool cmd = !matlab && cli_take_flag(&arguments, "--cmd");
    bool powershell = !matlab && !cmd && (cli_take_flag(&arguments, "--powershell") || OS_WINDOWS);
    cli_take_packs(&arguments);
    if (arguments.count)
        return cli_misuse("env");
    Setup setup;
    const char *shadow =
        setup_load_aloud(&setup) && environment_check_packs(&setup) ? shadow_provide_aloud(&setup) : NULL;
    if (!shadow)
        return CLI_FAILED;
    if (matlab)
        return matlab_print_settings(&setup, shadow);
    if (!setup.config.quiet)
        advise_on_build_folder(shadow);
    TextList settings = environment_for_shell(&setup, shadow);
    if (cmd || powershell) {
        (cmd ? shells_print_cmd : shells_print_powershell)(&settings);
        return 0;
    }
    for (size_t i = 0; i < settings.count; i++) {
        int name_length = (int)strcspn(settings.items[i], "=");
        printf("export %.*s=%s\n", name_length, settings.items[i], quote_shell(settings.items[i] + name_length + 1));
    }
    return 0;
}
