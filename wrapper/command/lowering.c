#include "command/lowering.h"

#include "os/os.h"

#include <string.h>

TextList lowering_options(const char *shim, Lowering lowering) {
    const char *prefix =
        text_format("%s " LOWERING_ARGUMENT "%d:%d", os_quote_for_nvcc(shim), lowering.carrier, lowering.lowered);
    return LIST("--cpp-prefix", prefix, "--cicc-prefix", prefix);
}

Lowering lowering_read(const char *argument) {
    const char *colon = NULL;
    int carrier = text_number(argument + strlen(LOWERING_ARGUMENT), &colon);
    return (Lowering){carrier, *colon ? text_number(colon + 1, NULL) : 0};
}

bool lowering_is_in(const Command *command) {
    const char *prefix = command_value(command, "--cicc-prefix");
    return prefix && strstr(prefix, LOWERING_ARGUMENT);
}

TextList assembly_options(const char *shim, const TextList *jobs) {
    return LIST("--ptxas-prefix",
                text_format("%s " ASSEMBLY_ARGUMENT "%s", os_quote_for_nvcc(shim), list_join(jobs, "")));
}
