#include "machine/gpus.h"

#include "machine/cache.h"
#include "os/os.h"

#include <string.h>
#include <time.h>

// A driver that failed is asked again after a while, so that it neither slows each call nor is given up on.
enum { PROBE_TIME_LIMIT_MS = 8000, RETRY_AFTER_SECONDS = 300 };

static const char failed_at[] = "failed ";

static int now_in_periods(void) {
    return (int)(time(NULL) / RETRY_AFTER_SECONDS);
}

static const char *recall(const char *signs) {
    const char *report = cache_get("gpus", signs);
    bool expired = report && text_starts(report, failed_at) &&
                   now_in_periods() - text_number(report + strlen(failed_at), NULL) >= 2;
    return expired ? NULL : report;
}

static const char *run_probe(const char *signs) {
    Process probe = {.program = os_own_image(),
                     .arguments = LIST("nvcc-shim", PROBE_ARGUMENT),
                     .capture = true,
                     .no_input = true,
                     .time_limit_ms = PROBE_TIME_LIMIT_MS};
    Outcome outcome = os_run(&probe);
    const char *report = buffer_text(&outcome.out);
    TextList lines = text_split(report, "\r\n");
    if (!list_has(&lines, "end") || list_has(&lines, "trouble"))
        report = text_format("%s%d\n", failed_at, now_in_periods());
    cache_put("gpus", signs, report);
    return report;
}

static const char *ask_driver(void) {
    const char *signs = os_driver_signs(), *report = recall(signs);
    if (report)
        return report;
    // Under make -j, probes would queue up in the driver, and the last ones would run out of time.
    intptr_t lock = cache_lock("gpus");
    report = recall(signs);
    report = report ? report : run_probe(signs);
    os_unlock(lock);
    return report;
}

Gpus gpus_read_report(const char *report) {
    Gpus gpus = {.driver_failed = text_starts(report, failed_at)};
    TextList lines = text_split(report, "\r\n");
    for (size_t i = 0; i < lines.count; i++) {
        if (text_starts(lines.items[i], "driver "))
            gpus.driver = text_number(lines.items[i] + strlen("driver "), NULL);
        if (!text_starts(lines.items[i], "gpu "))
            continue;
        const char *name = lines.items[i] + strlen("gpu ");
        Arch kind = {arch_parse_gpu(text_copy(name, strcspn(name, " "))), 0};
        if (kind.number) {
            arch_list_add_new(&gpus.kinds, kind);
            list_add(&gpus.names, name);
        }
    }
    return gpus;
}

Gpus gpus_find(const Config *config) {
    // GPUs that are named by hand are on another machine, so the driver here says nothing about them.
    Gpus gpus = config->settings[SETTING_GPUS].value ? (Gpus){.kinds = config->gpus, .from_settings = true}
                                                     : gpus_read_report(ask_driver());
    if (config->driver)
        gpus.driver = config->driver;
    return gpus;
}
