#include "run/environment.h"

#include "os/diag.h"
#include "base/memory.h"
#include "base/path.h"
#include "run/toolkit_path.h"
#include "machine/locate.h"
#include "apply/include_path.h"
#include "os/preload.h"

#include <string.h>

bool environment_check_packs(const Setup *setup) {
    const Config *config = &setup->config;
    TextList known = {0};
    for (size_t i = 0; i < config->rules.count; i++)
        if (config->rules.items[i].pack)
            list_add_new(&known, config->rules.items[i].pack);
    for (size_t i = 0; i < config->packs.count; i++) {
        if (!list_has(&known, config->packs.items[i])) {
            diag_say("error: there is no pack '%s'; use one of %s", config->packs.items[i], list_join(&known, ", "));
            return false;
        }
    }
    return true;
}

void environment_put_first(TextList *settings, const char *variable, const char *folder) {
    const char *prefix = text_format("%s=", variable), **entry = NULL;
    for (size_t i = 0; i < settings->count; i++)
        if (text_starts(settings->items[i], prefix))
            entry = &settings->items[i];
    const char *before = entry ? *entry + strlen(prefix) : os_variable(variable);
    // An earlier mention goes, so that a second eval changes nothing. Empty entries mean the working folder, and stay.
    const char *first = text_format(OS_PATH_LIST_SEPARATOR "%s" OS_PATH_LIST_SEPARATOR, folder);
    const char *rest = before && *before ? text_format(OS_PATH_LIST_SEPARATOR "%s" OS_PATH_LIST_SEPARATOR, before)
                                         : OS_PATH_LIST_SEPARATOR;
    const char *mention = strstr(rest, first);
    if (mention)
        rest = text_format("%.*s%s", (int)(mention - rest), rest, mention + strlen(first) - 1);
    const char *value = text_format("%s%.*s", folder, (int)strlen(rest) - 1, rest);
    if (entry)
        *entry = text_format("%s%s", prefix, value);
    else
        list_add(settings, text_format("%s%s", prefix, value));
}

const char *environment_expand(const char *text, const char *shadow) {
    static const struct {
        const char *name, *inside;
    } places[] = {{"$ROOT", ""}, {"$INCLUDE", "/include"}, {"$FILES", "/" SHADOW_BUILD_FILES}};
    Buffer expanded = {0};
    while (*text) {
        size_t i = 0;
        while (i < COUNT_OF(places) && !text_starts(text, places[i].name))
            i++;
        if (i < COUNT_OF(places))
            buffer_format(&expanded, "%s%s", shadow, places[i].inside);
        else
            buffer_add_char(&expanded, *text);
        text += i < COUNT_OF(places) ? strlen(places[i].name) : 1;
    }
    return buffer_text(&expanded);
}

void environment_add_search_paths(TextList *settings, const Rule *rule, const char *shadow) {
    for (size_t i = 0; rule->state->active && i < rule->search_paths.count; i++) {
        const SearchPath *path = &rule->search_paths.items[i];
        for (size_t j = path->folders.count; j-- > 0;) {
            const char *folder = environment_expand(path->folders.items[j], shadow);
            if (os_file_info(folder).kind == FILE_FOLDER)
                environment_put_first(settings, path->variable, folder);
        }
    }
}

// A toolkit that the user chose for some client stays that client's toolkit.
static const char *shadow_for_variable(const Setup *setup, const char *shadow, const char *variable) {
    const char *value = os_variable(variable), *nvcc = value && *value ? locate_in(value) : NULL;
    if (!nvcc || text_equal(nvcc, setup->toolkit.nvcc))
        return shadow;
    const char *others = toolkit_path_shadow(nvcc);
    return others ? toolkit_path_plain(others) : shadow;
}

TextList environment_root_variables(void) {
    return LIST("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDAHOME", "CUDA_TOOLKIT_ROOT");
}

static void name_the_toolkit(TextList *settings, const Setup *setup, const char *shadow) {
    TextList roots = environment_root_variables();
    TextList programs = LIST("CUDACXX", "CUDA_NVCC_EXECUTABLE");
    // The clients read these in different orders, so one that the user set speaks for those that are unset.
    const char *chosen = shadow;
    for (size_t i = 0; i < roots.count && chosen == shadow; i++)
        chosen = shadow_for_variable(setup, shadow, roots.items[i]);
    chosen = chosen == shadow ? shadow_for_variable(setup, shadow, "CUDAToolkit_ROOT") : chosen;
    for (size_t i = 0; i < roots.count; i++) {
        const char *name = roots.items[i], *given = os_variable(name);
        const char *setting = text_format("%s=%s", name, given ? shadow_for_variable(setup, shadow, name) : chosen);
        list_add(settings, setting);
        if (!given || text_equal(given, os_variable(text_format(PRELOAD_SUPPLIED_PREFIX "%s", name))))
            list_add(settings, text_format(PRELOAD_SUPPLIED_PREFIX "%s", setting));
    }
    for (size_t i = 0; i < programs.count; i++) {
        const char *name = programs.items[i], *value = os_variable(name);
        // Another compiler, or nvcc with options.
        if (value && *value && !text_equal(path_name(value), "nvcc" OS_PROGRAM_SUFFIX))
            continue;
        list_add(settings, text_format("%s=%s", name, shadow_nvcc(shadow_for_variable(setup, shadow, name))));
    }
}

// These are left unset, since CMake warns of some; but one that is set would lead round the shadow.
static void redirect_optional_variables(TextList *settings, const Setup *setup, const char *shadow) {
    TextList names = LIST("CUDAToolkit_ROOT", "CUDATOOLKIT_ROOT", "CUDA_TOOLKIT_ROOT_DIR", "CUDA_BIN_PATH");
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *value = os_variable(name);
        const char *inside = value ? toolkit_path_inside(value) : NULL;
        if (inside)
            list_add(settings, text_format("%s=%s%s", name, shadow_for_variable(setup, shadow, name), inside));
    }
}

// ccache would know the shim by its file's time alone, and return objects that were made for another GPU.
static void set_up_ccache(TextList *settings, const char *shadow) {
    const char *program = OS_WINDOWS ? os_own_path() : path_join(shadow, SHADOW_LAUNCHERS "/nvcc-shim");
    const char *check =
        text_format(OS_WINDOWS ? "\"%s\" fingerprint %%compiler%%" : "%s fingerprint %%compiler%%", program);
    TextList given = text_split(os_variable("CCACHE_COMPILERCHECK"), ";"), checks = LIST(check);
    TextList no_commands = LIST("content", "mtime", "none", "string:*", "*nvcc-shim* fingerprint *");
    for (size_t i = 0; i < given.count; i++)
        if (!text_matches_any(given.items[i], &no_commands))
            list_add(&checks, given.items[i]);
    list_add(settings, text_format("CCACHE_COMPILERCHECK=%s", list_join(&checks, ";")));
}

static void pass_on_packs(TextList *settings, const Setup *setup) {
    if (setup->config.packs.count)
        list_add(settings, text_format("%s=%s", setting_variable(SETTING_WITH), list_join(&setup->config.packs, ",")));
}

// The shadow holds only the shim there, so CUDA_PATH and its like go on naming the real toolkit.
static TextList environment_for_windows(const Setup *setup, const char *shadow) {
    const char *short_path = text_is_ascii(shadow) ? NULL : os_short_path(shadow);
    const char *nvcc = os_full_path(shadow_nvcc(short_path ? short_path : shadow));
    TextList settings = {0}, programs = LIST("CUDACXX", "CUDA_NVCC_EXECUTABLE", "CudaToolkitNvccPath");
    environment_put_first(&settings, "PATH", path_parent(nvcc));
    for (size_t i = 0; i < programs.count; i++)
        list_add(&settings, text_format("%s=%s", programs.items[i], nvcc));
    set_up_ccache(&settings, shadow);
    pass_on_packs(&settings, setup);
    return settings;
}

TextList environment_for_build(const Setup *setup, const char *shadow) {
    if (OS_WINDOWS)
        return environment_for_windows(setup, shadow);
    shadow = toolkit_path_plain(shadow);
    TextList settings = {0};
    environment_put_first(&settings, "PATH", path_join(shadow, "bin"));
    name_the_toolkit(&settings, setup, shadow);
    redirect_optional_variables(&settings, setup, shadow);
    set_up_ccache(&settings, shadow);
    if (!OS_WINDOWS && locate_program("sccache"))
        environment_put_first(&settings, "PATH", path_join(shadow, SHADOW_LAUNCHERS "/" SHADOW_CACHE_LAUNCHERS));
    list_add(&settings, text_format("MW_NVCC_PATH=%s", path_join(shadow, "bin")));
    pass_on_packs(&settings, setup);
    for (size_t i = 0; i < setup->config.rules.count; i++)
        if (!list_has(&setup->config.rules.items[i].tools, "cmake"))
            environment_add_search_paths(&settings, &setup->config.rules.items[i], shadow);
    return settings;
}

TextList environment_for_shell(const Setup *setup, const char *shadow) {
    TextList settings =
        OS_WINDOWS ? (TextList){0} : include_path_for_shell(&setup->toolkit, toolkit_path_plain(shadow));
    TextList rest = environment_for_build(setup, shadow);
    list_extend(&settings, &rest);
    return settings;
}

// CMake stores these paths in its tree, and quotes them well.
void environment_name_lasting_shadow(void) {
    const char *link = os_variable(PRELOAD_SHADOW_VARIABLE),
               *shadow = link && os_is_link(link) ? os_real_path(link) : NULL;
    TextList names = environment_root_variables();
    TextList more = LIST("PATH", "CUDACXX", "CUDA_NVCC_EXECUTABLE", "CUDAToolkit_ROOT", "CUDA_BIN_PATH");
    list_extend(&names, &more);
    for (size_t i = 0; shadow && i < names.count; i++) {
        const char *value = os_variable(names.items[i]), *at = value ? strstr(value, link) : NULL;
        while (at) {
            value = text_format("%.*s%s%s", (int)(at - value), value, shadow, at + strlen(link));
            at = strstr(value, link);
        }
        os_set_variable(names.items[i], value);
    }
}
