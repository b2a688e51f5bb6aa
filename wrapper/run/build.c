#include "run/build.h"

#include "base/path.h"
#include "call/journal.h"
#include "os/builds.h"
#include "run/choice.h"
#include "run/environment.h"
#include "run/interception.h"
#include "run/summary.h"
#include "run/torch.h"

const char *build_folder(void) {
    return journal_path() ? path_parent(journal_path()) : NULL;
}

bool build_note_repair(const Setup *setup, const char *rule_id) {
    const Rule *rule = rules_active(&setup->config.rules, rule_id);
    if (rule)
        journal_add_other(&setup->config, "build", rule);
    return rule != NULL;
}

Outcome build_run_watched(const Process *process, const char **output) {
    Process watched = *process;
    watched.capture = watched.shares_stdout = os_discards_errors();
    interception_restore();
    os_watch_output();
    Outcome outcome = os_run(&watched);
    *output = text_format("%s%s", os_stop_watching(), buffer_text(&outcome.err));
    interception_lift();
    return outcome;
}

// Shells and debuggers control jobs through their stderr, which must then be the real terminal.
static bool is_interactive(const TextList *command) {
    TextList shells = LIST("*sh", "python*"),
             others = LIST("*gdb", "matlab", "octave*", "tmux", "screen", "*vim", "emacs");
    const char *name = path_name(command->items[0]);
    bool is_shell = text_matches_any(name, &shells) && !text_ends(name, ".sh");
    return os_reads_terminal() && (text_matches_any(name, &others) ||
                                   (is_shell && (command->count == 1 || command->items[command->count - 1][0] == '-')));
}

static void start_journal(Build *build) {
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-run-"));
    build->folder = folder ? os_real_path(folder) : NULL;
    const char *journal = build->folder ? path_join(build->folder, "journal") : NULL;
    build->journal = journal && os_write_file_in_place(journal, "", 0) ? journal : NULL;
    if (build->journal)
        os_set_variable(JOURNAL_VARIABLE, build->journal);
}

static Outcome run_and_report(const Build *build) {
    if (!is_interactive(&build->command))
        os_watch_output();
    Outcome outcome = os_run(&build->process);
    summary_print(build, &outcome, os_stop_watching());
    return outcome;
}

Outcome build_run(Build *build, const TextList *command) {
    build->command = *command;
    list_extend(&build->process.arguments, command);
    start_journal(build);
    choice_apply(&build->setup, command);
    build->shadow = shadow_provide_aloud(&build->setup);
    if (build->shadow) {
        build->process.environment = environment_for_build(&build->setup, build->shadow);
        torch_set_architectures(&build->process.environment, &build->setup.config);
        interception_begin(build);
    }
    Outcome outcome = run_and_report(build);
    if (build->folder)
        os_remove(build->folder);
    return outcome;
}
