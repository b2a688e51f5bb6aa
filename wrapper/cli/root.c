#include "cli/cli.h"

#include "os/diag.h"

#include <stdio.h>

int cli_root(TextList arguments) {
    const char *place = cli_take_value(&arguments, "--at");
    Setup setup;
    if (arguments.count || (place && !*place))
        return cli_misuse("root");
    if (!setup_load_aloud(&setup))
        return CLI_FAILED;
    Shadow shadow = place ? shadow_provide_at(place, &setup.toolkit, &setup.config.rules)
                          : (Shadow){.root = shadow_provide_aloud(&setup)};
    if (shadow.fault)
        diag_say("error: %s", shadow.fault);
    if (!shadow.root)
        return CLI_FAILED;
    puts(shadow.root);
    return 0;
}
