#include "call/fingerprint.h"

#include "base/path.h"
#include "config/embedded.h"
#include "machine/gpus.h"
#include "machine/locate.h"
#include "machine/compilers.h"
#include "call/journal.h"
#include "machine/marker.h"
#include "os/preload.h"

#include <inttypes.h>
#include <string.h>

static void add_file_state(Buffer *state, const char *path) {
    FileInfo info = os_file_info(path);
    buffer_format(state, "%" PRIu64 " %" PRId64 "\n", info.size, info.modified);
}

static void add_configuration(Buffer *state, const Config *config) {
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (config->settings[id].value && id != SETTING_QUIET && id != SETTING_LOG)
            buffer_format(state, "%s=%s\n", setting_key(id), config->settings[id].value);
    for (size_t i = 0; i < config->files.count; i++)
        os_read_file(config->files.items[i], SIZE_MAX / 2, state);
    TextList variables = LIST(tool_nvcc.prepend_variable, tool_nvcc.append_variable, "NVCC_CCBIN");
    for (size_t i = 0; i < variables.count; i++)
        if (os_variable(variables.items[i]))
            buffer_format(state, "%s=%s\n", variables.items[i], os_variable(variables.items[i]));
}

// Any of them may stand in for a default that is too new.
static void add_host_compilers(Buffer *state) {
    TextList folders = locate_path_folders(), seen = {0};
    for (size_t i = 0; i < folders.count; i++) {
        TextList names = os_list_folder(folders.items[i]);
        for (size_t j = 0; j < names.count; j++) {
            const char *program =
                text_starts(names.items[j], "g++") ? os_real_path(path_join(folders.items[i], names.items[j])) : NULL;
            if (program && !marker_covers(program))
                list_add_new(&seen, program);
        }
    }
    for (size_t i = 0; i < seen.count; i++)
        add_file_state(state, seen.items[i]);
}

static void add_setup(Buffer *state, const Setup *setup, const Gpus *gpus) {
    buffer_format(state, "%s\n%s\n%s\n%d\n", embedded_build_id, setup->toolkit.nvcc, setup->toolkit.key, gpus->driver);
    for (size_t i = 0; i < gpus->kinds.count; i++)
        buffer_format(state, "%d\n", gpus->kinds.items[i].number);
    add_configuration(state, &setup->config);
}

static bool add_shim_state(Buffer *state, const char *compiler, bool is_nvcc) {
    Setup setup;
    Marker marker;
    if (!setup_load_aloud(&setup))
        return false;
    const char *nvcc =
        compiler && is_nvcc && !setup.config.settings[SETTING_TOOLKIT].value ? locate_in(compiler) : NULL;
    if (nvcc)
        setup_use_toolkit(&setup, nvcc);
    Gpus gpus = is_nvcc ? gpus_find(&setup.config) : (Gpus){0};
    add_setup(state, &setup, &gpus);
    // The stamp covers the headers, those of users' rules too.
    const char *shadow = shadow_provide(&setup.toolkit, &setup.config.rules).root;
    if (shadow && marker_read(shadow, &marker))
        buffer_add_text(state, marker.stamp);
    if (is_nvcc) {
        add_host_compilers(state);
        journal_add_other(&(Config){0}, "nvcc", NULL);
    }
    return true;
}

const char *fingerprint_of(const char *compiler) {
    Buffer state = {0};
    bool is_nvcc = !compiler || strstr(path_name(compiler), "nvcc"), is_face = compiler && marker_covers(compiler);
    if ((is_nvcc || is_face || os_variable(PRELOAD_SHADOW_VARIABLE)) && !add_shim_state(&state, compiler, is_nvcc))
        return NULL;
    // A shadow's nvcc is written anew at each refresh, which must not empty the cache.
    const char *real = !is_face ? compiler : is_nvcc ? NULL : compilers_find_real(compiler);
    if (real)
        add_file_state(&state, real);
    return text_format("nvcc-shim " NVCC_SHIM_VERSION " %016" PRIx64, text_hash(0, buffer_text(&state), state.size));
}
