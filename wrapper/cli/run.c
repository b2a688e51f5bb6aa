#include "cli/environment.h"

#include "base/diag.h"
#include "base/path.h"
#include "cli/make.h"
#include "cli/toolkit_path.h"
#include "facts/locate.h"
#include "run/report.h"

static void summarise(const Setup *setup, const char *tally) {
    Buffer contents = {0};
    os_read_file(tally, SIZE_MAX / 2, &contents);
    TextList lines = text_split(buffer_text(&contents), "\r\n"), repairs = {0};
    const RuleSet *rules = &setup->config.rules;
    for (size_t i = 0; i < rules->count; i++) {
        const char *line = text_format("edit\t%s", rules->items[i].id);
        size_t times = 0;
        for (size_t j = 0; j < lines.count; j++)
            times += text_equal(lines.items[j], line);
        if (times)
            list_add(&repairs, text_format("\n  %s (%zu): %s", rules->items[i].id, times, rules->items[i].reason));
    }
    if (repairs.count && !setup->config.quiet)
        diag_say("repairs in this build:%s", list_join(&repairs, ""));
}

static void stand_in_for_make(Process *build, const char *shadow) {
    const char *launchers = path_join(toolkit_path_plain(shadow), SHADOW_LAUNCHERS),
               *program = build->arguments.items[0];
    if (os_file_info(launchers).kind != FILE_FOLDER)
        return;
    if (locate_program("make") || locate_program("gmake"))
        environment_put_first(&build->environment, "PATH", launchers);
    const char *real = make_is_its_name(program) && path_name(program) != program ? os_real_path(program) : NULL;
    if (real && make_is_its_name(real)) {
        list_add(&build->environment, text_format(REAL_MAKE_VARIABLE "=%s", real));
        build->arguments.items[0] = path_join(launchers, "make");
    }
}

int cli_run(TextList arguments) {
    environment_take_packs(&arguments);
    if ((!cli_take_flag(&arguments, "--") && arguments.count && arguments.items[0][0] == '-') || !arguments.count)
        return cli_misuse("run");
    Setup setup;
    if (!cli_load(&setup) || !environment_check_packs(&setup))
        return CLI_FAILED;
    const char *shadow = cli_shadow(&setup);
    Process build = {.arguments = arguments,
                     .environment = shadow ? environment_for_build(&setup, shadow) : (TextList){0}};
    if (shadow)
        stand_in_for_make(&build, shadow);
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-run-"));
    const char *tally = folder ? path_join(os_real_path(folder), "tally") : NULL;
    if (tally && os_write_file_in_place(tally, "", 0))
        list_add(&build.environment, text_format(TALLY_VARIABLE "=%s", tally));
    Outcome outcome = os_run(&build);
    if (folder) {
        summarise(&setup, tally);
        os_remove(folder);
    }
    os_exit_like(&outcome);
}
