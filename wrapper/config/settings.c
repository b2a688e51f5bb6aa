#include "config/config.h"

#include "config/code_page.h"
#include "config/version.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *key, *variable;
} names[SETTING_COUNT] = {
    [SETTING_TOOLKIT] = {"toolkit", "NVCC_SHIM_TOOLKIT"},
    [SETTING_GPUS] = {"gpus", "NVCC_SHIM_GPUS"},
    [SETTING_DRIVER] = {"driver", "NVCC_SHIM_DRIVER"},
    [SETTING_TARGETS] = {"targets", "NVCC_SHIM_TARGETS"},
    [SETTING_DISABLE] = {"disable", "NVCC_SHIM_DISABLE"},
    [SETTING_WITH] = {"with", "NVCC_SHIM_WITH"},
    [SETTING_QUIET] = {"quiet", "NVCC_SHIM_QUIET"},
    [SETTING_LOG] = {"log", "NVCC_SHIM_LOG"},
    [SETTING_SOURCE_ENCODING] = {"source-encoding", "NVCC_SHIM_SOURCE_ENCODING"},
    [SETTING_WRITTEN_FOR] = {"written-for", "NVCC_SHIM_WRITTEN_FOR"},
};

const char *setting_key(SettingId id) {
    return names[id].key;
}

const char *setting_variable(SettingId id) {
    return names[id].variable;
}

static TextList lower_case_words(const char *value) {
    char *lower = text_copy(value, strlen(value));
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return text_split(lower, ",; \t\r\n");
}

static bool read_gpus(Config *config, const TextList *words) {
    config->gpus = (ArchList){0};
    if (words->count == 1 && text_equal(words->items[0], "none"))
        return true;
    for (size_t i = 0; i < words->count; i++) {
        Arch gpu = {arch_parse_gpu(words->items[i]), 0};
        if (!gpu.number)
            return false;
        arch_list_add_new(&config->gpus, gpu);
    }
    return words->count > 0;
}

const char *config_set(Config *config, SettingId id, const char *value, const char *source) {
    TextList words = lower_case_words(value);
    const char *word = words.count == 1 ? words.items[0] : "?", *end = NULL;
    config->settings[id] = (Setting){value, source};
    switch (id) {
    case SETTING_GPUS:
        return read_gpus(config, &words) ? NULL : "write compute capabilities such as 9.0,8.6, or none";
    case SETTING_DRIVER:
        config->driver = version_parse(word, &end);
        return config->driver && !*end ? NULL : "write the newest CUDA version that the driver knows, such as 13.0";
    case SETTING_WRITTEN_FOR:
        config->written_for = version_parse(word, &end);
        return config->written_for && !*end ? NULL
                                            : "write the CUDA release that the code was written for, such as 8.0";
    case SETTING_TARGETS:
        config->local_targets = text_equal(word, "local");
        return config->local_targets || text_equal(word, "keep") ? NULL : "write keep or local";
    case SETTING_QUIET:
        return document_parse_flag(word, &config->quiet) ? NULL : "write true or false";
    case SETTING_DISABLE:
        config->disabled = words;
        return NULL;
    case SETTING_WITH:
        config->packs = words;
        return NULL;
    case SETTING_SOURCE_ENCODING:
        config->source_code_page = code_page_parse(word);
        return config->source_code_page
                   ? NULL
                   : "write GBK, GB18030, Big5, Shift-JIS, EUC-JP, EUC-KR, Latin-1, CP1250, CP1251, "
                     "CP1252, UTF-16LE, UTF-16BE or UTF-8";
    default:
        return NULL;
    }
}
