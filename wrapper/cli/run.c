#include "cli/environment.h"

#include "base/diag.h"
#include "base/path.h"
#include "cli/advice.h"
#include "cli/cover.h"
#include "cli/make.h"
#include "cli/toolkit_path.h"
#include "facts/locate.h"
#include "os/builds.h"
#include "run/report.h"

#include <string.h>

enum { CANNOT_START = 127 };

typedef struct {
    Setup setup;
    Process process;
    const char *shadow; // NULL if none could be made
    const char *folder; // for the files of this run; NULL if none could be made
    const char *tally;
    bool mount;
} Build;

static void summarise(const RuleSet *rules, const TextList *tally) {
    TextList repairs = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const char *line = text_format("edit\t%s", rules->items[i].id);
        size_t times = 0;
        for (size_t j = 0; j < tally->count; j++)
            times += text_equal(tally->items[j], line);
        if (times)
            list_add(&repairs, text_format("\n  %s (%zu): %s", rules->items[i].id, times, rules->items[i].reason));
    }
    if (repairs.count)
        diag_say("repairs in this build:%s", list_join(&repairs, ""));
}

static void report(const Build *build, const Outcome *outcome, const char *output) {
    const Config *config = &build->setup.config;
    Buffer contents = {0};
    bool counted = build->tally && os_read_file(build->tally, SIZE_MAX / 2, &contents) == READ_DONE;
    TextList tally = text_split(buffer_text(&contents), "\r\n");
    if (!config->quiet)
        summarise(&config->rules, &tally);
    bool failed = outcome->status && !outcome->signal && !os_interrupted();
    bool explained = failed && advise_on_errors(&build->setup, output);
    if (config->quiet || !build->shadow || (failed && advise_on_missing_nvcc(output, build->shadow)) || build->mount)
        return;
    explained |= advise_on_build_folders(&build->process.arguments, build->shadow);
    bool never_started = outcome->status == CANNOT_START && strstr(output, "nvcc-shim: cannot run");
    if (failed && counted && !explained && !never_started && !list_has(&tally, "call"))
        diag_say("the build failed and never called the shim. If it runs nvcc by a fixed path, try nvcc-shim run "
                 "--mount, or set its toolkit folder to %s. If it was configured earlier, configure it again through "
                 "nvcc-shim",
                 build->shadow);
}

static void stand_in_for_make(Process *process, const char *shadow) {
    const char *launchers = path_join(toolkit_path_plain(shadow), SHADOW_LAUNCHERS);
    const char *program = process->arguments.items[0];
    if (os_file_info(launchers).kind != FILE_FOLDER)
        return;
    if (locate_program("make") || locate_program("gmake"))
        environment_put_first(&process->environment, "PATH", launchers);
    const char *real = make_is_its_name(program) && path_name(program) != program ? os_real_path(program) : NULL;
    if (real && make_is_its_name(real)) {
        list_add(&process->environment, text_format(REAL_MAKE_VARIABLE "=%s", real));
        process->arguments.items[0] = path_join(launchers, "make");
    }
}

// Install notes tell users to pass these, with the real toolkit's path.
static void redirect_cmake_definitions(TextList *command) {
    TextList definitions =
        LIST("CMAKE_CUDA_COMPILER", "CUDA_NVCC_EXECUTABLE", "CUDA_TOOLKIT_ROOT_DIR", "CUDAToolkit_ROOT");
    for (size_t i = 1; i < command->count && text_starts(path_name(command->items[0]), "cmake"); i++) {
        const char *word = command->items[i], *equals = strchr(word, '=');
        const char *start = text_starts(word, "-D") ? word + 2 : word, *name = text_copy(start, strcspn(start, ":="));
        ToolkitPath path;
        Setup setup;
        if (!equals || !list_has(&definitions, name) || !toolkit_path_read(name, equals + 1, true, &path))
            continue;
        const char *redirected = toolkit_path_redirect(&path, &setup);
        if (redirected)
            command->items[i] = text_format("%.*s=%s", (int)(equals - word), word, redirected);
    }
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

static void start_tally(Build *build) {
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-run-"));
    build->folder = folder ? os_real_path(folder) : NULL;
    const char *tally = build->folder ? path_join(build->folder, "tally") : NULL;
    build->tally = tally && os_write_file_in_place(tally, "", 0) ? tally : NULL;
    if (build->tally)
        os_set_variable(TALLY_VARIABLE, build->tally);
}

static Outcome run_and_report(const Build *build) {
    if (!is_interactive(&build->process.arguments))
        os_watch_output();
    Outcome outcome = os_run(&build->process);
    report(build, &outcome, os_stop_watching());
    return outcome;
}

int cli_run(TextList arguments) {
    Build build = {0};
    environment_take_packs(&arguments);
    build.mount = cli_take_flag(&arguments, "--mount");
    environment_take_packs(&arguments);
    if ((!cli_take_flag(&arguments, "--") && arguments.count && arguments.items[0][0] == '-') || !arguments.count)
        return cli_misuse("run");
    if (!cli_load(&build.setup) || !environment_check_packs(&build.setup))
        return CLI_FAILED;
    build.shadow = cli_shadow(&build.setup);
    build.process.arguments = arguments;
    start_tally(&build);
    if (build.shadow) {
        build.process.environment = environment_for_build(&build.setup, build.shadow);
        stand_in_for_make(&build.process, build.shadow);
        redirect_cmake_definitions(&build.process.arguments);
    }
    cover_restore();
    bool ready = !build.mount || !build.shadow || !build.folder || cover_start(build.shadow, build.folder);
    Outcome outcome = ready ? run_and_report(&build) : (Outcome){.status = CLI_FAILED};
    cover_end();
    if (build.folder)
        os_remove(build.folder);
    os_exit_like(&outcome);
}
