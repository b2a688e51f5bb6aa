#include "observe/configure.h"

#include "os/builds.h"
#include "os/os.h"
#include "os/preload.h"

#include <string.h>
#include <time.h>

// Its folder holds nothing but what is made from it.
static bool is_alone(const char *source) {
    TextList names = os_list_folder(path_parent(source));
    for (size_t i = 0; i < names.count; i++)
        if (!text_starts(names.items[i], path_without_extension(path_name(source))))
            return false;
    return true;
}

// Hand-written scripts and setup.py write a test into the temporary folder, or into a new folder there.
static bool is_just_written(const char *file) {
    enum { FRESH_SECONDS = 60 };
    const char *source = os_real_path(file), *project = os_variable(PRELOAD_PROJECT_VARIABLE);
    if (!source || !project || path_is_within(source, project) ||
        os_file_info(source).modified / 1000000000 < time(NULL) - FRESH_SECONDS)
        return false;
    const char *temporary = os_real_path(os_temporary_folder()), *folder = path_parent(source);
    return text_equal(folder, temporary) || (text_equal(path_parent(folder), temporary) && is_alone(source));
}

bool configure_is_probing(const Command *command) {
    // Autoconf, CMake, Meson, waf, SCons, distutils, qmake and FFmpeg's script, in that order.
    TextList places = LIST("*/conftest*", "*/CMakeTmp/*", "*/CMakeScratch/*", "*/cmTC_*", "*/CompilerId*",
                           "*/meson-private/*", "*/.conf_check_*", "*/.sconf_temp/*", "*/_configtest*",
                           "*/config.tests/*", "*/ffconf*", "*/__cmake_determine_cuda", "*/-", "/dev/null");
    TextList files = command_sources(command), linked = command_inputs(command, INPUT_LINKED);
    if (os_variable(CONFIGURING_VARIABLE) || (files.count == 1 && is_just_written(files.items[0])))
        return true;
    list_extend(&files, &linked);
    if (command_value(command, "-o"))
        list_add(&files, command_value(command, "-o"));
    for (size_t i = 0; i < files.count; i++)
        if (text_matches_any(os_full_path(files.items[i]), &places))
            return true;
    return false;
}

// CMake's own trials are of the architectures that the project has settled on, and go through make but for the first.
bool configure_asks_of_targets(const Command *command) {
    TextList sources = command_sources(command);
    if (sources.count != 1 || command_phase(command) != PHASE_OBJECT)
        return false;
    return text_equal(sources.items[0], "/dev/null") ||
           (os_variable(CONFIGURING_VARIABLE) && text_starts(os_parent_name(), "cmake") &&
            !strstr(sources.items[0], "CMakeCUDACompilerId"));
}
