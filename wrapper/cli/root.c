#include "cli/cli.h"

#include "base/diag.h"

#include <stdio.h>

int cli_root(TextList arguments) {
    const char *place = cli_take_value(&arguments, "--at");
    Setup setup;
    if (arguments.count || (place && !*place))
        return cli_misuse("root");
    if (!cli_load(&setup))
        return CLI_FAILED;
    Shadow shadow =
        place ? shadow_provide_at(place, &setup.toolkit, &setup.config.rules) : (Shadow){.root = cli_shadow(&setup)};
    if (shadow.fault)
        diag_say("error: %s", shadow.fault);
    if (!shadow.root)
        return CLI_FAILED;
    puts(shadow.root);
    return 0;
}
