// Which of a link's libraries are missing, and the device code in the rest.
#include "observe/facts.h"

#include "base/path.h"

#include <string.h>

static const char *find_library(const TextList *folders, const char *name, const char *extension) {
    const char *file = name[0] == ':' ? name + 1 : text_format(OS_WINDOWS ? "%s%s" : "lib%s%s", name, extension);
    for (size_t i = 0; i < folders->count; i++) {
        const char *path = path_join(folders->items[i], file);
        if (os_file_info(path).kind == FILE_REGULAR)
            return path;
    }
    return NULL;
}

TextList facts_library_folders(const Facts *facts, const Command *command) {
    TextList folders = command_list(command, "-L");
    TextList usual =
        LIST("/usr/local/lib", "/usr/lib", "/usr/lib64", "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu");
    TextList own = LIST("lib64", "lib", "lib64/stubs", "lib/stubs", "lib/x64");
    TextList linker = command_tool_words(command, "-Xlinker"), host = command_tool_words(command, "-Xcompiler");
    facts_add_host_values(&folders, &linker, "-L");
    facts_add_host_values(&folders, &host, "-L");
    TextList named = text_split(os_variable(OS_WINDOWS ? "LIB" : "LIBRARY_PATH"), OS_PATH_LIST_SEPARATOR);
    list_extend(&folders, &named);
    for (size_t i = 0; i < own.count; i++) {
        list_add(&folders, path_join(facts->toolkit->root, own.items[i]));
        if (facts->toolkit->include)
            list_add(&folders, path_join(path_parent(facts->toolkit->include), own.items[i]));
    }
    list_extend(&folders, &usual);
    return folders;
}

static bool is_asked_about(const RuleSet *rules, const char *library) {
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        if (rule->state->active && (rule->facts & FACT_MISSING_LIBRARY) &&
            (!rule->value.count || text_matches_any(library, &rule->value)))
            return true;
    }
    return false;
}

const char *facts_users_library(const Command *command, const char *name, const char *extension) {
    TextList folders = command_list(command, "-L");
    // NVIDIA's own archives are huge, and hold code for every GPU.
    bool nvidias = text_matches_any(name, &(TextList){(const char *[]){"cudadevrt", "cudart*", "*_static*"}, 3});
    return nvidias ? NULL : find_library(&folders, name, extension);
}

void facts_look_for_libraries(Facts *facts, const Command *command) {
    Phase phase = command_phase(command);
    bool links = phase == PHASE_LINK || phase == PHASE_DEVICE_LINK;
    TextList linked = links ? command_inputs(command, INPUT_LINKED) : (TextList){0};
    for (size_t i = 0; i < linked.count; i++)
        if (!text_ends(linked.items[i], ".so") && !text_starts(path_name(linked.items[i]), "libcudadevrt"))
            objects_read(&facts->objects, linked.items[i]);
    TextList names = command_list(command, "-l");
    // A rule may put other libraries in a missing one's place, and a later rule ask about those.
    const RuleSet *rules = &facts->config->rules;
    for (size_t i = 0, given = names.count; i < rules->count; i++)
        for (size_t j = 0; (rules->items[i].facts & FACT_MISSING_LIBRARY) && j < given; j++)
            if (text_matches_any(names.items[j], &rules->items[i].value))
                list_extend(&names, &rules->items[i].replace);
    const char *archive = OS_WINDOWS ? ".lib" : ".a";
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (is_asked_about(rules, name)) {
            TextList folders = facts_library_folders(facts, command);
            if (!find_library(&folders, name, ".so") && !find_library(&folders, name, archive))
                list_add(&facts->missing_libraries, name);
        }
        const char *path = links ? facts_users_library(command, name, archive) : NULL;
        if (path)
            objects_read(&facts->objects, path);
    }
}

// Each such object registers its device code with the runtime. Symbols' names come last in an object.
bool facts_inputs_hold_kernels(const Command *command) {
    enum { TAIL_BYTES = 8 << 20 };
    static const char call[] = "\0__cudaRegisterFatBinary";
    TextList inputs = command_inputs(command, INPUT_LINKED);
    bool found = false;
    for (size_t i = 0; !found && i < inputs.count; i++) {
        size_t size = 0;
        const char *bytes = strstr(path_name(inputs.items[i]), ".so") ? NULL : os_map_file(inputs.items[i], &size);
        size_t skipped = size > TAIL_BYTES ? size - TAIL_BYTES : 0;
        found = bytes && text_find(bytes + skipped, size - skipped, call, sizeof call);
        if (bytes)
            os_unmap_file(bytes, size);
    }
    return found;
}
