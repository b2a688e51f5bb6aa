#include "apply/folders.h"

#include "base/memory.h"
#include "command/words.h"
#include "config/builtin.h"
#include "apply/include_path.h"
#include "apply/places.h"
#include "os/preload.h"

#include <string.h>

typedef enum { ROLE_FILE, ROLE_HEADERS, ROLE_LIBRARIES, ROLE_RUN_PATH } Role;

typedef struct {
    Places places;
    const Command *command;
    bool moves;         // a missing or passed-over toolkit gives way to the build's
    bool names_headers; // of some toolkit
    bool has_run_path;
    TextList moved, more_run_paths;
} Mender;

static const char *move(Mender *mender, const char *path, const char *to) {
    list_add(&mender->moved, path);
    list_add(&mender->moved, to);
    return to;
}

static bool links_from(const Command *command, const char *folder) {
    TextList names = command_list(command, "-l");
    for (size_t i = 0; i < names.count; i++)
        if (os_file_info(text_format("%s/lib%s.so", folder, names.items[i])).kind ||
            os_file_info(text_format("%s/lib%s.a", folder, names.items[i])).kind)
            return true;
    return false;
}

static const char *mend_run_path(Mender *mender, const Place *place, const char *path, bool must_stay) {
    bool is_replaced = mender->moves && place_is_replaced(&mender->places, place);
    const char *real =
        place->kind == PLACE_SHADOW || is_replaced ? place_in_real_toolkit(&mender->places, place) : NULL;
    if (!real)
        return path;
    if (is_replaced)
        move(mender, path, real);
    // A folder that only resembles a toolkit's may be where the project is yet to be installed.
    if (!must_stay && place->kind != PLACE_PERHAPS_MISSING)
        return real;
    list_add_new(&mender->more_run_paths, real);
    return path;
}

static const char *mend_library(Mender *mender, const Place *place, const char *path, Role role) {
    const char *to =
        mender->moves && place_is_replaced(&mender->places, place) ? place_in_shadow(&mender->places, place) : NULL;
    if (!to || (role == ROLE_LIBRARIES && place->kind != PLACE_INSTALLED && !links_from(mender->command, to)))
        return path;
    // The shim chose these libraries, so the user's loader may not know their folder.
    if (text_starts(place->inside, "/lib64"))
        list_add_new(&mender->more_run_paths, shadow_real_libraries(&mender->places.setup->toolkit));
    return move(mender, path, to);
}

static const char *mend_headers(Mender *mender, const Place *place, const char *path) {
    bool is_replaced = place_is_replaced(&mender->places, place);
    const char *to =
        place->kind == PLACE_SHADOW || (is_replaced && !mender->moves) ? NULL : place_in_shadow(&mender->places, place);
    mender->names_headers |=
        text_equal(place->inside, "/include") && (to || !is_replaced || place->kind == PLACE_INSTALLED);
    return !to ? path : is_replaced ? move(mender, path, to) : to;
}

// Every call passes here with each of its paths, so most must cost no more than one look.
static bool may_be_toolkits(const char *path, Role role) {
    if (role == ROLE_FILE)
        return path_is_absolute(path) && text_starts(path_name(path), "lib");
    return role != ROLE_HEADERS || strstr(path, "cuda") || text_equal(path_name(path), "cccl") ||
           os_file_info(path_join(path, "cuda_runtime.h")).kind == FILE_REGULAR;
}

// Scripts name TensorFlow's folder in the Python of their day. The Python on PATH knows where it is now.
static const char *mend_package(Mender *mender, const char *path) {
    static const char package[] = "-packages/tensorflow";
    static const char question[] =
        "import importlib.util as u; print(u.find_spec('tensorflow').submodule_search_locations[0])";
    const char *inside = strstr(path, package);
    if (!inside || !strchr("/", inside[strlen(package)]) ||
        os_file_info(text_copy(path, (size_t)(inside - path) + strlen(package))).kind ||
        list_has(&mender->places.setup->config.disabled, RULE_TENSORFLOW_FOLDER))
        return NULL;
    Outcome answer =
        os_run(&(Process){.arguments = LIST("python3", "-c", question), .capture = true, .no_input = true});
    const char *folder = buffer_text(&answer.out);
    const char *to = text_format("%.*s%s", (int)strcspn(folder, "\r\n"), folder, inside + strlen(package));
    return !answer.status && os_file_info(to).kind ? move(mender, path, to) : NULL;
}

static const char *mend_path(Mender *mender, const char *path, Role role, bool must_stay) {
    mender->has_run_path |= role == ROLE_RUN_PATH;
    bool links = command_phase(mender->command) >= PHASE_DEVICE_LINK;
    if (!*path || (role != ROLE_HEADERS && !links))
        return path;
    const char *beside = mend_package(mender, path);
    beside = beside ? beside : place_beside_toolkit(path);
    Place place = !beside && may_be_toolkits(path, role) ? place_of(path) : (Place){0};
    if (!place.kind)
        return beside ? beside : path;
    return role == ROLE_HEADERS    ? mend_headers(mender, &place, path)
           : role == ROLE_RUN_PATH ? mend_run_path(mender, &place, path, must_stay)
                                   : mend_library(mender, &place, path, role);
}

// Gives the length of the option that the word starts with, and sets the role of the paths that follow.
static size_t read_option(const char *word, Role *role) {
    static const struct {
        const char *name;
        Role role;
    } options[] = {{"-rpath-link", ROLE_LIBRARIES},
                   {"--rpath-link", ROLE_LIBRARIES},
                   {"-rpath", ROLE_RUN_PATH},
                   {"--rpath", ROLE_RUN_PATH},
                   {"-R", ROLE_RUN_PATH},
                   {"-L", ROLE_LIBRARIES},
                   {"-I", ROLE_HEADERS},
                   {"-isystem", ROLE_HEADERS}};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (text_starts(word, options[i].name)) {
            *role = options[i].role;
            return strlen(options[i].name);
        }
    }
    if (*word == '-' && !text_equal(word, "-Wl") && !text_equal(word, "-Xlinker"))
        *role = ROLE_FILE;
    return *word == '-' ? strlen(word) : 0;
}

// For words that go on to another tool. All but the paths stays as it was written.
static const char *mend_words(Mender *mender, const char *text, const char *separators, Role *role) {
    // CMake ends a run path with a colon when its install step is going to look for that very text.
    bool must_stay = text_ends(text, ":");
    Buffer mended = {0};
    while (*text) {
        size_t length = strcspn(text, separators), gap = strspn(text + length, separators);
        const char *word = text_copy(text, length), *path = word + read_option(word, role);
        const char *to = mend_path(mender, path, *role, must_stay);
        buffer_format(&mended, "%.*s%s%.*s", (int)(path - word), word, strpbrk(to, separators) ? path : to, (int)gap,
                      text + length);
        text += length + gap;
    }
    return buffer_text(&mended);
}

static const char *mend_items(Mender *mender, const Argument *argument, Role role) {
    TextList items = argument_items(argument), mended = {0};
    bool changed = false, is_list = argument->option && (argument->option->traits & OPTION_LIST);
    for (size_t i = 0; i < items.count; i++) {
        const char *to = mend_path(mender, items.items[i], role, false);
        changed |= to != items.items[i];
        list_add(&mended, is_list ? words_escape_item(to) : to);
    }
    return changed ? list_join(&mended, ",") : argument->value;
}

static const char *mend_argument(Mender *mender, const Argument *argument, Role *role) {
    TextList headers = LIST("-I", "-isystem", "-iquote", "-idirafter"), passed = LIST("-Wl,", "-Xlinker", "-Xcompiler");
    if (list_has(&passed, argument->name))
        return mend_words(mender, argument->value, mender->command->tool == &tool_nvcc ? ",:= \t\\\"'" : ",:=", role);
    if (!argument->name || text_equal(argument->name, "-L"))
        return mend_items(mender, argument, argument->name ? ROLE_LIBRARIES : ROLE_FILE);
    return list_has(&headers, argument->name) ? mend_items(mender, argument, ROLE_HEADERS) : argument->value;
}

// An options file that is mended gets spelled out, and the system limits the length of a command.
static bool can_spell_out(const Command *command) {
    enum { MOST_BYTES = 1 << 20 };
    size_t size = 0;
    for (size_t i = 0; i < command->count; i++)
        for (size_t j = 0; j < command->items[i].words.count; j++)
            size += strlen(command->items[i].words.items[j]) + 1 + sizeof(char *);
    return size < MOST_BYTES;
}

static void mend_variable(Mender *mender, const char *name, Role role) {
    const char *value = os_variable(name), *mended = value ? mend_words(mender, value, ":", &role) : NULL;
    if (!text_equal(value, mended))
        os_set_variable(name, mended);
}

// The linker reads LD_RUN_PATH only if the command has no run path.
static void add_run_paths(const Mender *mender, Command *command, bool has_own) {
    const char *folders = list_join(&mender->more_run_paths, ":"), *users = os_variable("LD_RUN_PATH");
    if (!mender->more_run_paths.count || command_phase(command) != PHASE_LINK)
        return;
    if (users && !has_own) {
        os_set_variable("LD_RUN_PATH", text_format("%s:%s", users, folders));
        return;
    }
    TextList words = LIST(text_format("-Xlinker=-rpath,%s", folders));
    Argument added = command_of(command->tool, command->tool->from_nvcc(&words)).items[0];
    added.edited = added.leads = true;
    *APPEND(command) = added;
}

TextList folders_mend(Setup *setup, Command *command, const char *shadow) {
    const TextList *disabled = &setup->config.disabled;
    bool is_host = command->tool != &tool_nvcc;
    if (OS_WINDOWS || command->unparsable || list_has(disabled, "all") || (!is_host && !shadow))
        return (TextList){0};
    Mender mender = {.places = {setup, shadow},
                     .command = command,
                     .moves = (is_host || os_variable(PRELOAD_SHADOW_VARIABLE)) &&
                              !list_has(disabled, RULE_MAKEFILE_TOOLKIT)};
    bool mends_files = can_spell_out(command);
    Role role = ROLE_FILE;
    for (size_t i = 0; i < command->count; i++) {
        Argument *argument = &command->items[i];
        const char *value = argument->value && (mends_files || !argument->in_file)
                                ? mend_argument(&mender, argument, &role)
                                : argument->value;
        if (!text_equal(value, argument->value))
            argument_set_value(argument, value);
    }
    bool has_own_run_path = mender.has_run_path;
    include_path_withdraw();
    mend_variable(&mender, "CPATH", ROLE_HEADERS);
    mend_variable(&mender, command_compiles(command, "c") ? "C_INCLUDE_PATH" : "CPLUS_INCLUDE_PATH", ROLE_HEADERS);
    mend_variable(&mender, "LIBRARY_PATH", ROLE_LIBRARIES);
    mend_variable(&mender, "LD_RUN_PATH", ROLE_RUN_PATH);
    add_run_paths(&mender, command, has_own_run_path);
    // CMake learns the compiler's own folders from -v, and would then name the shadow's in no command.
    if (is_host && !mender.names_headers && !command_last(command, "-v") && places_shadow(&mender.places))
        include_path_append(mender.places.shadow);
    return mender.moved;
}
