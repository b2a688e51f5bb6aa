#include "cli/cli.h"

#include "call/fingerprint.h"

#include <stdio.h>

int cli_fingerprint(TextList arguments) {
    if (arguments.count > 1 || (arguments.count && arguments.items[0][0] == '-'))
        return cli_misuse("fingerprint");
    const char *line = fingerprint_of(arguments.count ? arguments.items[0] : NULL);
    if (line)
        puts(line);
    return line ? 0 : CLI_FAILED;
}
