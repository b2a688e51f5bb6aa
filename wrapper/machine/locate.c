#include "machine/locate.h"

#include "base/path.h"
#include "machine/gpus.h"
#include "os/os.h"
#include "machine/marker.h"

#include <string.h>

#define NVCC "nvcc" OS_PROGRAM_SUFFIX

enum { LONGEST_CHAIN = 8, SCRIPT_BYTES = 4096, SHIM_BYTES = 8 << 20 };

static bool has_profile(const char *program) {
    return os_file_info(path_join(path_parent(program), "nvcc.profile")).kind == FILE_REGULAR;
}

// The program that a script hands its arguments to, if it does nothing else; Debian's /usr/bin/nvcc is such a script.
static const char *forwarded_to(const char *program) {
    Buffer script = {0};
    if (os_read_file(program, SCRIPT_BYTES, &script) != READ_DONE || !text_starts(buffer_text(&script), "#!"))
        return NULL;
    TextList lines = text_split(script.data, "\r\n"), words = {0};
    for (size_t i = 0; i < lines.count; i++) {
        TextList more = text_split(lines.items[i], " \t\"'");
        if (more.count && more.items[0][0] != '#')
            list_extend(&words, &more);
    }
    size_t at = words.count && text_equal(words.items[0], "exec");
    bool forwards = words.count == at + 2 && path_is_absolute(words.items[at]) && text_equal(words.items[at + 1], "$@");
    return forwards && os_is_program(words.items[at]) ? words.items[at] : NULL;
}

// Known by its contents, so that a copy of any version counts, under any name.
static bool is_shim(const char *program) {
    Buffer contents = {0};
    bool found = os_file_info(program).size <= SHIM_BYTES &&
                 os_read_file(program, SHIM_BYTES, &contents) == READ_DONE &&
                 text_find(buffer_text(&contents), contents.size, PROBE_ARGUMENT, strlen(PROBE_ARGUMENT));
    buffer_free(&contents);
    return found;
}

static bool is_to_be_skipped(const char *program) {
    TextList wrappers = LIST("*ccache*", "distcc*", "icecc*", "buildcache*");
    TextList passed = text_split(os_variable(PASSED_VARIABLE), "\n");
    return list_has(&passed, program) || text_matches_any(path_name(program), &wrappers) ||
           text_equal(program, os_own_path()) || (!has_profile(program) && is_shim(program));
}

static const char *resolve(const char *program) {
    for (int i = 0; i < LONGEST_CHAIN && os_is_program(program) && (program = os_real_path(program)); i++) {
        Marker marker;
        const char *next = NULL;
        if (marker_read(path_parent(path_parent(program)), &marker))
            next = marker.nvcc;
        else if (!has_profile(program))
            next = forwarded_to(program);
        if (!next)
            return is_to_be_skipped(program) ? NULL : program;
        program = next;
    }
    return NULL;
}

const char *locate_in(const char *place) {
    if (os_file_info(place).kind != FILE_FOLDER)
        return resolve(place);
    const char *found = resolve(path_join(place, "bin/" NVCC));
    return found ? found : resolve(path_join(place, NVCC));
}

TextList locate_path_folders(void) {
    return text_split(os_variable("PATH"), OS_PATH_LIST_SEPARATOR);
}

const char *locate_program(const char *name) {
    TextList folders = locate_path_folders();
    for (size_t i = 0; i < folders.count; i++) {
        const char *program = path_join(folders.items[i], name);
        if (os_is_program(program))
            return program;
    }
    return NULL;
}

const char *locate_installed_folder(void) {
    const char *data = os_user_folder(FOLDER_DATA);
    return data ? path_join(data, "installed") : NULL;
}

const char *locate_real_program(const char *name, const TextList *skipped) {
    TextList folders = locate_path_folders();
    for (size_t i = 0; i < folders.count; i++) {
        const char *program = path_join(folders.items[i], name);
        const char *real = os_is_program(program) && !list_has(skipped, program) ? os_real_path(program) : NULL;
        // A shadow has this program as its nvcc alone.
        if (real && !(text_equal(path_name(real), NVCC) && marker_covers(real)) && !text_equal(real, os_own_path()))
            return program;
    }
    return NULL;
}

static TextList usual_places(void) {
    static const char *const variables[] = {"CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CONDA_PREFIX", NULL};
    TextList places = {0}, roots = os_usual_toolkit_roots();
    for (const char *const *name = variables; *name; name++)
        if (os_variable(*name) && *os_variable(*name))
            list_add_new(&places, os_variable(*name));
    list_extend(&places, &roots);
    const char *installed = locate_installed_folder();
    TextList names = installed ? os_list_folder(installed) : (TextList){0};
    for (size_t i = names.count; i-- > 0;)
        list_add(&places, path_join(installed, names.items[i]));
    return places;
}

static TextList search(bool all) {
    TextList folders = locate_path_folders(), found = {0};
    for (size_t i = 0; i < folders.count && (all || !found.count); i++) {
        const char *nvcc = resolve(path_join(folders.items[i], NVCC));
        if (nvcc)
            list_add_new(&found, nvcc);
    }
    TextList places = all || !found.count ? usual_places() : (TextList){0};
    for (size_t i = 0; i < places.count; i++) {
        const char *nvcc = locate_in(places.items[i]);
        if (nvcc)
            list_add_new(&found, nvcc);
    }
    return found;
}

TextList locate_all(void) {
    return search(true);
}

const char *locate_nvcc(const Config *config, const char **error) {
    const Setting *setting = &config->settings[SETTING_TOOLKIT];
    const char *nvcc = setting->value ? locate_in(setting->value) : NULL;
    // A wrapper that was chosen has called back here, and wants the next nvcc.
    bool called_back = os_variable(PASSED_VARIABLE) != NULL;
    if (setting->value && !nvcc && !called_back) {
        *error = text_format("%s: no real nvcc at %s, in it or in its bin/; name a CUDA toolkit's root or its nvcc",
                             setting->source, setting->value);
        return NULL;
    }
    Marker own;
    bool in_shadow = !nvcc && marker_read(marker_own_root(), &own);
    if (in_shadow && !called_back && os_is_program(own.nvcc))
        return own.nvcc;
    TextList found = nvcc ? LIST(nvcc) : search(false);
    if (found.count)
        return found.items[0];
    TextList folders = locate_path_folders();
    *error = text_format(
        "no nvcc found%s; looked on PATH (%s), in CUDA_HOME, CUDA_PATH, CUDA_ROOT and CONDA_PREFIX, and in %s. "
        "Install a CUDA toolkit, or set NVCC_SHIM_TOOLKIT to one",
        in_shadow ? text_format(", and %s is gone", own.nvcc) : "", list_join(&folders, OS_PATH_LIST_SEPARATOR),
        OS_USUAL_TOOLKIT_PLACES);
    return NULL;
}
