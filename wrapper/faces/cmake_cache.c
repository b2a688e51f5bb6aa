// What a build tree's cache holds, and the definitions that must agree with it.
#include "faces/cmake.h"

#include "machine/compilers.h"
#include "machine/locate.h"
#include "machine/marker.h"
#include "run/toolkit_path.h"

#include <string.h>

enum { CACHE_BYTES = 16 << 20 };

// The folder after the option, else an argument that is a folder with that file, else the working folder.
static const char *folder_from(const TextList *words, const char *option, const char *file) {
    const char *folder = ".";
    for (size_t i = 1; i < words->count; i++) {
        const char *word = words->items[i];
        if (text_starts(word, option) && (word[2] || i + 1 < words->count))
            return word[2] ? word + 2 + (word[2] == '=') : words->items[i + 1];
        folder = *word != '-' && os_file_info(path_join(word, file)).kind == FILE_REGULAR ? word : folder;
    }
    return folder;
}

const char *cmake_build_folder(const TextList *words) {
    return folder_from(words, "-B", "CMakeCache.txt");
}

static const char *cached_value(const TextList *words, const char *name) {
    Buffer cache = {0};
    os_read_file(path_join(cmake_build_folder(words), "CMakeCache.txt"), CACHE_BYTES, &cache);
    const char *entry = strstr(buffer_text(&cache), text_format("\n%s:", name));
    const char *value = entry ? strchr(entry, '=') : NULL;
    return value ? text_copy(value + 1, strcspn(value + 1, "\r\n")) : NULL;
}

const char *cmake_source_folder(const TextList *words) {
    const char *cached = cached_value(words, "CMAKE_HOME_DIRECTORY");
    return cached ? cached : folder_from(words, "-S", "CMakeLists.txt");
}

// The real program behind a name, a link to the shim, or a toolkit's root.
static const char *meaning_of(const char *value, bool is_toolkit) {
    const char *path = path_name(value) == value ? locate_program(value) : value;
    if (!path || is_toolkit)
        return path ? locate_in(path) : NULL;
    return marker_covers(path) ? compilers_find_real(path) : path;
}

// CMake deletes its cache, and every option with it, when a compiler is named by another path than before.
static const char *value_for(const TextList *words, const char *name, const char *value) {
    TextList toolkits =
        LIST("CMAKE_CUDA_COMPILER", "CUDA_NVCC_EXECUTABLE", "CUDA_TOOLKIT_ROOT_DIR", "CUDAToolkit_ROOT");
    bool is_toolkit = list_has(&toolkits, name);
    if (!is_toolkit && !text_matches(name, "CMAKE_*_COMPILER"))
        return value;
    const char *cached = list_has(words, "--fresh") ? NULL : cached_value(words, name);
    const char *meaning = cached ? meaning_of(value, is_toolkit) : NULL;
    if (cached && (text_equal(cached, value) || (meaning && text_equal(meaning, meaning_of(cached, is_toolkit)))))
        return cached;
    // Install notes tell users to pass the real toolkit's path, and the tree should build outside `run` too.
    const char *redirected = is_toolkit ? toolkit_path_redirect(value) : NULL;
    return redirected ? redirected : value;
}

void cmake_settle_definitions(TextList *words) {
    for (size_t i = 1; i < words->count; i++) {
        const char *word = words->items[i], *equals = strchr(word, '=');
        const char *start = text_starts(word, "-D") ? word + 2 : text_equal(words->items[i - 1], "-D") ? word : NULL;
        if (start && equals)
            words->items[i] = text_format("%.*s=%s", (int)(equals - word), word,
                                          value_for(words, text_copy(start, strcspn(start, ":=")), equals + 1));
    }
}
