#include "config/config.h"

#include "base/path.h"
#include "config/embedded.h"
#include "config/migration.h"
#include "config/rule_format.h"
#include "os/os.h"

#include <string.h>

// Files may spell a key as its variable: NVCC_SHIM_GPUS for gpus.
static bool names_setting(const Node *key, SettingId id) {
    return node_names(key, setting_key(id)) || text_equal_any_case(key->text, setting_variable(id));
}

static void read_setting(Config *config, Document *document, const Node *key, SettingId id) {
    if (node_is_empty(key->next))
        return;
    bool is_path = id == SETTING_TOOLKIT || id == SETTING_LOG;
    TextList parts = is_path ? LIST(node_text(document, key)) : node_texts(document, key);
    const char *value = list_join(&parts, ","), *home = os_variable("HOME");
    if (is_path && home && text_starts(value, "~/"))
        value = path_join(home, value + strlen("~/"));
    if (is_path)
        value = path_join(path_parent(document->file), value);
    const char *remedy = config_set(config, id, value, text_format("%s:%d", document->file, key->line));
    if (remedy)
        document_fault(document, key, "'%s' is not a value for '%s'; %s", value, key->text, remedy);
}

static void read_settings_key(Config *config, Document *document, const Node *key, unsigned *seen) {
    TextList known = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        list_add(&known, setting_key(id));
        if (!names_setting(key, id))
            continue;
        if (*seen & (1U << id))
            document_fault(document, key, "'%s' is given twice; keep one", key->text);
        *seen |= 1U << id;
        read_setting(config, document, key, id);
        return;
    }
    document_fault(document, key, "unknown key '%s'; use one of %s, rules", key->text, list_join(&known, ", "));
}

void config_read_document(Config *config, Document *document) {
    const Node *key = document->root ? node_keys(document, document->root) : NULL;
    for (unsigned seen = 0; key && !document->error; key = key->next->next)
        if (!rules_read_key(&config->rules, document, key))
            read_settings_key(config, document, key, &seen);
}

static const char *load_file(Config *config, const char *path) {
    Document document = document_read(path);
    list_add(&config->files, path);
    config_read_document(config, &document);
    return document.error;
}

// A settings file can name the program that compiles, so another user's is not obeyed.
static bool is_usable(Config *config, const char *path) {
    FileInfo info = os_file_info(path);
    if (info.kind == FILE_REGULAR && !info.trusted)
        list_add(&config->ignored, path);
    return info.kind == FILE_REGULAR && info.trusted;
}

static const char *load_folder(Config *config, const char *folder) {
    if (!folder || os_file_info(folder).kind != FILE_FOLDER)
        return NULL;
    const char *rules_folder = path_join(folder, "rules.d"), *error = NULL;
    TextList names = os_list_folder(rules_folder), paths = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *extension = path_extension(names.items[i]);
        if (text_equal_any_case(extension, ".yaml") || text_equal_any_case(extension, ".yml"))
            list_add(&paths, path_join(rules_folder, names.items[i]));
    }
    list_add(&paths, path_join(folder, "config.yaml"));
    for (size_t i = 0; i < paths.count && !error; i++)
        if (is_usable(config, paths.items[i]))
            error = load_file(config, paths.items[i]);
    return error;
}

static const char *load_project(Config *config) {
    for (const char *folder = os_working_folder(), *below = NULL; !text_equal(folder, below);) {
        const char *path = path_join(folder, ".nvcc-shim.yaml");
        if (is_usable(config, path))
            return load_file(config, path);
        below = folder;
        folder = path_parent(folder);
    }
    return NULL;
}

static const char *load_environment(Config *config) {
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const char *variable = setting_variable(id), *value = os_variable(variable);
        const char *remedy = value && *value ? config_set(config, id, value, variable) : NULL;
        if (remedy)
            return text_format("%s: '%s' is not a value for it; %s", variable, value, remedy);
    }
    return NULL;
}

const char *config_load(Config *config) {
    // Copying the rules would be a good part of a call's cost, and nearly every call loads them once.
    static bool taken;
    *config = (Config){.rules = taken ? rules_copy(&embedded_rules) : embedded_rules};
    taken = true;
    const char *error = load_folder(config, os_user_folder(FOLDER_SYSTEM_CONFIG));
    error = error ? error : load_folder(config, os_user_folder(FOLDER_CONFIG));
    error = error ? error : load_project(config);
    error = error ? error : load_environment(config);
    migration_disable(&config->rules, &config->disabled);
    return error;
}
