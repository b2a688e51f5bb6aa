// The report on the machine.
#include "cli/doctor.h"

#include "base/quote.h"
#include "config/version.h"

#include <stdio.h>
#include <string.h>

static const char *version_or_null(int version) {
    return version ? version_name(version) : NULL;
}

// "9.0 NVIDIA H100" for each; GPUs from a setting have no name.
static TextList gpu_lines(const Gpus *gpus) {
    TextList lines = gpus->names;
    for (size_t i = 0; gpus->from_settings && i < gpus->kinds.count; i++)
        list_add(&lines, arch_gpu_name(gpus->kinds.items[i].number));
    return lines;
}

static bool is_in_use(const Machine *machine, const Toolkit *toolkit) {
    return text_equal(toolkit->nvcc, machine->setup.toolkit.nvcc);
}

static void print_row(const char *label, TextList lines, const char *if_none) {
    printf("%-15s%s\n", label, lines.count ? list_join(&lines, "\n               ") : if_none);
}

static const char *describe_host(const HostCompiler *host) {
    const char *replacement = host->replacement ? text_format("; too new, so the shim uses %s", host->replacement) : "";
    return host->version ? text_format("gcc %d at %s%s", host->version, host->path, replacement) : host->path;
}

void doctor_print_machine(const Machine *machine) {
    const Config *config = &machine->setup.config;
    TextList toolkits = {0}, settings = {0};
    for (size_t i = 0; i < machine->toolkits.count; i++) {
        const Toolkit *toolkit = &machine->toolkits.items[i];
        list_add(&toolkits, text_format("CUDA %s at %s%s", toolkit->version ? version_name(toolkit->version) : "?",
                                        toolkit->root, is_in_use(machine, toolkit) ? " (in use)" : ""));
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (config->settings[id].value)
            list_add(&settings, text_format("%s = %s (from %s)", setting_key(id), config->settings[id].value,
                                            config->settings[id].source));
    int driver = machine->gpus.driver;
    print_row("toolkits:", toolkits, "none");
    const Toolkit *chosen = &machine->choice.toolkit;
    if (chosen->nvcc)
        print_row("run uses:",
                  LIST(text_format("CUDA %s at %s, since %s", version_name(chosen->version), chosen->root,
                                   machine->choice.fault)),
                  "");
    print_row("shadow:", LIST(machine->shadow), "none");
    print_row("GPUs:", gpu_lines(&machine->gpus), "none");
    print_row("driver:", LIST(driver ? text_format("knows CUDA up to %s", version_name(driver)) : NULL), "unknown");
    print_row("host compiler:", LIST(describe_host(&machine->host)), "unknown");
    print_row("cuobjdump:", LIST(machine->cuobjdump), "none; it is optional: " CUOBJDUMP_INSTALL);
    print_row("settings:", settings, "the defaults");
    print_row("files read:", config->files, "none");
    print_row("first nvcc:",
              LIST(machine->shim_is_first ? text_format("%s (the shim)", machine->first_nvcc) : machine->first_nvcc),
              "none");
    for (size_t i = 0; i < machine->problems.count; i++) {
        const Problem *problem = &machine->problems.items[i];
        printf("\n%s: %s\n  fix: %s\n", problem->stops_builds ? "error" : "problem", problem->text, problem->fix);
    }
    if (!machine->problems.count)
        puts("\nno problems found. To build a project: nvcc-shim run -- make");
}

void doctor_add_member(Buffer *json, const char *separator, const char *key, const char *text) {
    buffer_format(json, "%s\"%s\":", separator, key);
    quote_json(json, text);
}

void doctor_add_gpus_json(Buffer *json, const Gpus *gpus) {
    TextList lines = gpu_lines(gpus);
    buffer_add_text(json, "\"gpus\":[");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i], *space = strchr(line, ' ');
        doctor_add_member(json, i ? ",{" : "{", "capability", text_copy(line, strcspn(line, " ")));
        doctor_add_member(json, ",", "name", space ? space + 1 : NULL);
        buffer_add_char(json, '}');
    }
    doctor_add_member(json, "],", "driver", version_or_null(gpus->driver));
}

static void add_toolkits(Buffer *json, const Machine *machine) {
    buffer_add_text(json, ",\"toolkits\":[");
    for (size_t i = 0; i < machine->toolkits.count; i++) {
        const Toolkit *toolkit = &machine->toolkits.items[i];
        doctor_add_member(json, i ? ",{" : "{", "version", version_or_null(toolkit->version));
        doctor_add_member(json, ",", "root", toolkit->root);
        doctor_add_member(json, ",", "nvcc", toolkit->nvcc);
        buffer_format(json, ",\"in_use\":%s}", is_in_use(machine, toolkit) ? "true" : "false");
    }
    buffer_add_char(json, ']');
}

static void add_settings(Buffer *json, const Config *config) {
    buffer_add_text(json, ",\"settings\":{");
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        buffer_format(json, "%s\"%s\":", id ? "," : "", setting_key(id));
        doctor_add_member(json, "{", "value", config->settings[id].value);
        doctor_add_member(json, ",", "source", config->settings[id].source);
        buffer_add_char(json, '}');
    }
    buffer_add_text(json, "},\"files\":");
    quote_json_list(json, &config->files);
}

const char *doctor_machine_json(const Machine *machine) {
    Buffer json = {0};
    buffer_add_text(&json, JSON_START);
    doctor_add_gpus_json(&json, &machine->gpus);
    add_toolkits(&json, machine);
    const Choice *choice = &machine->choice;
    doctor_add_member(&json, ",", "run_uses",
                      choice->toolkit.nvcc ? choice->toolkit.root : machine->setup.toolkit.root);
    doctor_add_member(&json, ",", "shadow", machine->shadow);
    doctor_add_member(&json, ",\"host_compiler\":{", "path", machine->host.path);
    doctor_add_member(&json, ",", "gcc", machine->host.version ? text_format("%d", machine->host.version) : NULL);
    doctor_add_member(&json, ",", "replacement", machine->host.replacement);
    doctor_add_member(&json, "},", "cuobjdump", machine->cuobjdump);
    add_settings(&json, &machine->setup.config);
    doctor_add_member(&json, ",", "first_nvcc", machine->first_nvcc);
    buffer_format(&json, ",\"shim_is_first\":%s,\"problems\":[", machine->shim_is_first ? "true" : "false");
    for (size_t i = 0; i < machine->problems.count; i++) {
        const Problem *problem = &machine->problems.items[i];
        doctor_add_member(&json, i ? ",{" : "{", "id", problem->id);
        doctor_add_member(&json, ",", "text", problem->text);
        doctor_add_member(&json, ",", "fix", problem->fix);
        buffer_format(&json, ",\"stops_builds\":%s}", problem->stops_builds ? "true" : "false");
    }
    buffer_add_text(&json, "]}\n");
    return json.data;
}
