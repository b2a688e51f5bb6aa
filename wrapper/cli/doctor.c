#include "cli/doctor.h"

#include "os/diag.h"
#include "base/memory.h"
#include "base/path.h"
#include "cli/cli.h"
#include "machine/locate.h"

#include <stdio.h>

static const char *find_cuobjdump(const Machine *machine) {
    static const char name[] = "cuobjdump" OS_PROGRAM_SUFFIX;
    const char *found = locate_program(name);
    for (size_t i = 0; !found && i < machine->toolkits.count; i++) {
        const char *beside = path_join(path_join(machine->toolkits.items[i].root, "bin"), name);
        found = os_is_program(beside) ? beside : NULL;
    }
    return found;
}

Machine doctor_gather(void) {
    Machine machine = {0};
    Config *config = &machine.setup.config;
    machine.settings_fault = config_load(config);
    machine.gpus = gpus_find(config);
    const char *nvcc = locate_nvcc(config, &machine.toolkit_fault);
    if (nvcc) {
        setup_use_toolkit(&machine.setup, nvcc);
        *APPEND(&machine.toolkits) = machine.setup.toolkit;
    }
    TextList all = locate_all();
    for (size_t i = 0; i < all.count; i++)
        if (!text_equal(all.items[i], nvcc))
            *APPEND(&machine.toolkits) = toolkit_inspect(all.items[i], &config->rules);
    machine.cuobjdump = find_cuobjdump(&machine);
    return machine;
}

static int report_machine(Machine *machine, bool json) {
    doctor_examine_machine(machine);
    if (json)
        fputs(doctor_machine_json(machine), stdout);
    else
        doctor_print_machine(machine);
    for (size_t i = 0; i < machine->problems.count; i++)
        if (machine->problems.items[i].stops_builds)
            return CLI_FAILED;
    return 0;
}

int cli_doctor(TextList arguments) {
    bool json = false, only_paths = false;
    TextList paths = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        const char *argument = arguments.items[i];
        if (only_paths || argument[0] != '-')
            list_add(&paths, argument);
        else if (text_equal(argument, "--json"))
            json = true;
        else if (text_equal(argument, "--"))
            only_paths = true;
        else
            return cli_misuse("doctor");
    }
    Machine machine = doctor_gather();
    if (!paths.count)
        return report_machine(&machine, json);
    // The settings may name the GPUs, so no verdict is sound without them.
    if (machine.settings_fault) {
        diag_say("error: %s", machine.settings_fault);
        return CLI_FAILED;
    }
    return doctor_binaries(&machine, &paths, json) ? 0 : CLI_FAILED;
}
