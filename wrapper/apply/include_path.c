#include "apply/include_path.h"

#include "base/path.h"
#include "machine/marker.h"

#include <string.h>

static const char *const variables[] = {"C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", NULL};

static bool is_in_shadow(const char *folder) {
    Marker marker;
    return text_equal(path_name(folder), "include") && marker_read(path_parent(folder), &marker);
}

static bool has_cuda(const char *folder) {
    return os_file_info(path_join(folder, "cuda_runtime.h")).kind == FILE_REGULAR;
}

// An empty entry means the working folder.
static TextList folders_of(const char *variable) {
    TextList folders = {0};
    const char *value = os_variable(variable);
    for (const char *at = value && *value ? value : NULL; at;) {
        size_t length = strcspn(at, OS_PATH_LIST_SEPARATOR);
        list_add(&folders, length ? text_copy(at, length) : ".");
        at = at[length] ? at + length + 1 : NULL;
    }
    return folders;
}

// The variable's folders, less each run that starts with a shadow's: its cccl/, then the real one.
static TextList users_folders(const char *variable) {
    TextList folders = folders_of(variable), kept = {0};
    for (size_t i = 0; i < folders.count; i++) {
        if (!is_in_shadow(folders.items[i])) {
            list_add(&kept, folders.items[i]);
            continue;
        }
        i += i + 1 < folders.count && path_is_within(folders.items[i + 1], folders.items[i]);
        i += i + 1 < folders.count && has_cuda(folders.items[i + 1]);
    }
    return kept;
}

static TextList shadows_folders(const char *shadow) {
    const char *cccl = path_join(shadow, "include/cccl");
    return LIST(path_join(shadow, "include"), os_file_info(cccl).kind == FILE_FOLDER ? cccl : NULL);
}

// The added folders follow the user's, but not one that holds a toolkit: an -I of the shadow must still outrank that.
TextList include_path_for_shell(const Toolkit *toolkit, const char *shadow) {
    TextList settings = {0}, added = shadows_folders(shadow);
    // Naming /usr/include would break libstdc++'s #include_next, and it comes last anyway.
    if (toolkit->include && os_file_info(path_join(toolkit->include, "stdio.h")).kind != FILE_REGULAR)
        list_add(&added, toolkit->include);
    for (const char *const *variable = variables; *variable && toolkit->include; variable++) {
        TextList users = users_folders(*variable), folders = {0};
        size_t place = 0;
        while (place < users.count && !has_cuda(users.items[place]))
            list_add(&folders, users.items[place++]);
        list_extend(&folders, &added);
        while (place < users.count)
            list_add(&folders, users.items[place++]);
        list_add(&settings, text_format("%s=%s", *variable, list_join(&folders, OS_PATH_LIST_SEPARATOR)));
    }
    return settings;
}

void include_path_withdraw(void) {
    for (const char *const *variable = variables; *variable; variable++) {
        TextList users = users_folders(*variable);
        if (users.count != folders_of(*variable).count)
            os_set_variable(*variable, users.count ? list_join(&users, OS_PATH_LIST_SEPARATOR) : NULL);
    }
}

void include_path_append(const char *shadow) {
    TextList added = shadows_folders(shadow);
    for (const char *const *variable = variables; *variable; variable++) {
        TextList folders = folders_of(*variable);
        list_extend(&folders, &added);
        os_set_variable(*variable, list_join(&folders, OS_PATH_LIST_SEPARATOR));
    }
}
