// Settings and rules from every source. Later ones win: built in, the system's, the user's, the project's, and the
// environment. docs/settings.md is the reference.
#ifndef CONFIG_CONFIG_H
#define CONFIG_CONFIG_H

#include "config/document.h"
#include "config/rules.h"

typedef enum {
    SETTING_TOOLKIT,
    SETTING_GPUS,
    SETTING_DRIVER,
    SETTING_TARGETS,
    SETTING_DISABLE,
    SETTING_WITH,
    SETTING_QUIET,
    SETTING_LOG,
    SETTING_SOURCE_ENCODING,
    SETTING_WRITTEN_FOR,
    SETTING_COUNT,
} SettingId;

typedef struct {
    const char *value;  // NULL if it is not set
    const char *source; // the variable, or file:line
} Setting;

typedef struct {
    Setting settings[SETTING_COUNT];
    RuleSet rules;
    TextList files;   // the files that were read
    TextList ignored; // those that were not, since another user owns them

    // The settings, read.
    ArchList gpus;
    int driver, written_for;
    int source_code_page; // 0 if none is named
    bool local_targets, quiet;
    TextList disabled, packs;
} Config;

// Gives one line with the place, the fault and the remedy; NULL if all is well.
const char *config_load(Config *config);

// Adds what one file says. Faults go to the document.
void config_read_document(Config *config, Document *document);

// Gives the remedy if `value` is no value for that setting, else NULL.
const char *config_set(Config *config, SettingId id, const char *value, const char *source);

const char *setting_key(SettingId id);
const char *setting_variable(SettingId id);

#endif
