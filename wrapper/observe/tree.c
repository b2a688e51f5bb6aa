#include "observe/tree.h"

#include "base/memory.h"
#include "os/os.h"

#include <ctype.h>

typedef struct {
    Tree tree;
    TextList header_endings, source_endings, build_names;
} Lister;

static const char *in_lower_case(const char *name) {
    char *lower = text_copy(name, strlen(name));
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

static void note_own_header(Tree *tree, const char *path) {
    for (const char *ending = path; ending; ending = strchr(ending, '/') ? strchr(ending, '/') + 1 : NULL)
        textset_put(&tree->own_headers, ending, strlen(ending), 1);
}

static void add_file(Lister *lister, const char *path) {
    const char *name = in_lower_case(path_name(path)), *ending = path_extension(name);
    bool is_header = list_has(&lister->header_endings, ending);
    if (is_header || list_has(&lister->source_endings, ending)) {
        list_add(is_header ? &lister->tree.headers : &lister->tree.sources, path);
        note_own_header(&lister->tree, path);
    } else if (text_matches_any(name, &lister->build_names) && !text_equal(name, "findcuda.cmake")) {
        // A copy of CMake's own module names every option that nvcc ever had.
        list_add(&lister->tree.build_files, path);
    }
}

// CMake's own trial programs, and the packages of an environment, are not the project's.
static bool is_passed_over(const char *path) {
    return text_equal(path_name(path), "CMakeFiles") || text_equal(path_name(path), "site-packages") ||
           os_is_link(path);
}

static void add_folder(Lister *lister, const char *folder, int depth) {
    enum { DEEPEST = 64 };
    TextList names = os_list_folder(*folder ? folder : ".");
    if (depth > DEEPEST || (!names.count && !os_can_read(*folder ? folder : "."))) {
        list_add(&lister->tree.unreadable, folder);
        return;
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *path = *folder ? path_join(folder, names.items[i]) : names.items[i];
        FileKind kind = names.items[i][0] == '.' ? FILE_MISSING : os_file_info(path).kind;
        if (kind == FILE_FOLDER && !is_passed_over(path))
            add_folder(lister, path, depth + 1);
        else if (kind == FILE_REGULAR)
            add_file(lister, path);
    }
}

Tree tree_list(void) {
    Lister lister = {.header_endings = LIST(".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl"),
                     .source_endings = LIST(".cu", ".c", ".cc", ".cpp", ".cxx"),
                     .build_names = LIST("makefile*", "gnumakefile", "*.mk", "*.make", "make.*", "cmakelists.txt",
                                         "*.cmake", "configure", "configure.ac", "meson.build", "sconstruct", "*.sh",
                                         "setup*.py", "build*.py", "*.pyx", "*compile*.m", "make*.m", "mex*.m")};
    add_folder(&lister, "", 0);
    return lister.tree;
}
