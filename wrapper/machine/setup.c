#include "machine/setup.h"

#include "machine/locate.h"
#include "os/diag.h"

void setup_use_toolkit(Setup *setup, const char *nvcc) {
    Config *config = &setup->config;
    setup->toolkit = toolkit_inspect(nvcc, &config->rules);
    // A wrapper that was given a repaired command has called back; and an nvcc with no version is not understood.
    bool hands_off = os_variable(PASSED_VARIABLE) || !setup->toolkit.version;
    TextList disabled = hands_off ? LIST("all") : config->disabled;
    rules_activate(&config->rules, setup->toolkit.version, &disabled, &config->packs);
}

const char *setup_find_toolkit(Setup *setup) {
    const char *error = NULL, *nvcc = setup->toolkit.nvcc ? NULL : locate_nvcc(&setup->config, &error);
    if (nvcc)
        setup_use_toolkit(setup, nvcc);
    return error;
}

const char *setup_load_for(Setup *setup, const char *named) {
    *setup = (Setup){0};
    const char *error = config_load(&setup->config);
    const char *nvcc = named && !error && !setup->config.settings[SETTING_TOOLKIT].value ? locate_in(named) : NULL;
    if (nvcc)
        setup_use_toolkit(setup, nvcc);
    return error ? error : setup_find_toolkit(setup);
}

const char *setup_load(Setup *setup) {
    return setup_load_for(setup, NULL);
}

bool setup_load_aloud(Setup *setup) {
    const char *error = setup_load(setup);
    if (error)
        diag_say("error: %s", error);
    for (size_t i = 0; i < setup->config.ignored.count && !setup->config.quiet; i++)
        diag_say("ignoring %s, which another user owns", setup->config.ignored.items[i]);
    for (size_t i = 0; !error && i < setup->config.disabled.count; i++) {
        const char *id = setup->config.disabled.items[i];
        if (!text_equal(id, "all") && !rules_find(&setup->config.rules, id))
            diag_say("warning: there is no rule '%s' to disable; nvcc-shim rules lists them", id);
    }
    return !error;
}
