#include "call/journal.h"

#include "base/quote.h"
#include "config/version.h"
#include "os/builds.h"

#include <string.h>

const char *journal_path(void) {
    const char *path = os_variable(JOURNAL_VARIABLE);
    return path && os_file_info(path).kind == FILE_REGULAR ? path : NULL;
}

static void add_text(Buffer *json, const char *key, const char *text) {
    buffer_format(json, ",\"%s\":", key);
    quote_json(json, text);
}

static void add_list(Buffer *json, const char *key, const TextList *list) {
    buffer_format(json, ",\"%s\":", key);
    quote_json_list(json, list);
}

static void add_rule(Buffer *json, bool first, const Rule *rule, const char *detail) {
    buffer_add_text(json, first ? "{\"rule\":" : ",{\"rule\":");
    quote_json(json, rule->id);
    add_text(json, "reason", rule->reason);
    add_text(json, "kind", rule_kind_name(rule->kind));
    add_text(json, "detail", detail);
    buffer_add_char(json, '}');
}

static Buffer start_line(const char *tool) {
    Buffer json = {0};
    buffer_format(&json, JSON_START "\"tool\":\"%s\"", tool);
    add_text(&json, "directory", os_working_folder());
    return json;
}

static void add_ending(Buffer *json, const Job *job, const Ending *ending) {
    const Plan *plan = &job->plan;
    bool compiles = !job->foresee && command_phase(&job->command) > PHASE_PREPROCESS;
    buffer_format(json, ",\"compiles\":%s,\"probe\":%s,\"targets\":%zu,\"tries\":%d,\"status\":%s",
                  compiles ? "true" : "false",
                  job->facts.probe || (ending && ending->status && os_discards_errors()) ? "true" : "false",
                  command_inputs(&job->command, INPUT_CUDA).count ? plan->targets.count : 0, job->tries,
                  plan->refusal ? "1"
                  : ending      ? text_format("%d", ending->status)
                                : "null");
    add_text(json, "error", ending ? ending->error : NULL);
    add_text(json, "hint", ending ? ending->hint : NULL);
}

const char *journal_line(const Job *job, const Ending *ending) {
    const Plan *plan = &job->plan;
    const Toolkit *toolkit = &job->setup->toolkit;
    Process process = job_process(job, &plan->command);
    TextList given = command_render(&job->command).argv;
    RuleList repairs = plan_repairs(plan);
    Buffer json = start_line(job->command.tool->name);
    add_text(&json, "program", process.program);
    add_text(&json, "nvcc", toolkit->nvcc);
    add_text(&json, "toolkit", toolkit->nvcc ? version_name(toolkit->version) : NULL);
    add_text(&json, "written-for", age_words(&plan->age));
    add_list(&json, "given", &given);
    add_list(&json, "arguments", &(TextList){process.arguments.items + 1, process.arguments.count - 1});
    add_list(&json, "environment", &process.environment);
    buffer_add_text(&json, ",\"edits\":[");
    for (size_t i = 0; i < repairs.count; i++)
        add_rule(&json, !i, repairs.items[i], plan_words(plan, repairs.items[i]));
    buffer_add_char(&json, ']');
    add_list(&json, "warnings", &plan->warnings);
    add_text(&json, "refusal", plan->refusal);
    add_ending(&json, job, ending);
    buffer_add_text(&json, "}\n");
    return json.data;
}

static bool append(const Config *config, const char *journal, const char *line) {
    const char *log = config->settings[SETTING_LOG].value;
    if (log)
        os_append_file(log, line, strlen(line));
    return journal && os_append_file(journal, line, strlen(line));
}

bool journal_add(const Job *job, const Ending *ending) {
    const char *journal = journal_path();
    if (!journal && !job->setup->config.settings[SETTING_LOG].value)
        return false;
    return append(&job->setup->config, journal, journal_line(job, ending));
}

bool journal_add_other(const Config *config, const char *tool, const Rule *rule) {
    Buffer json = start_line(tool);
    buffer_add_text(&json, ",\"given\":[],\"arguments\":[],\"environment\":[],\"edits\":[");
    if (rule)
        add_rule(&json, true, rule, NULL);
    buffer_add_text(&json, "],\"warnings\":[],\"refusal\":null}\n");
    return append(config, journal_path(), json.data);
}
