#include "cli/cli.h"

#include "os/diag.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(TextList arguments);
    const char *usage, *purpose;
} subcommands[] = {
    {"survey", cli_survey, "[--json] [DIR]", "what a source tree will need, before any build"},
    {"run", cli_run, "[--written-for RELEASE] [--with PACK] [--mount] -- COMMAND...", "run a build through the shim"},
    {"env", cli_env, "[--with PACK] [--matlab|--powershell|--cmd]", "the same settings as shell lines, for eval"},
    {"root", cli_root, "[--at DIR]", "make or refresh the shadow toolkit, and print its path"},
    {"explain", cli_explain, "[--json] -- [COMPILER] ARGS...", "what would run, and why; builds nothing"},
    {"doctor", cli_doctor, "[--json] [BINARY...]", "toolkits, GPUs, driver, host compiler; will this binary run here?"},
    {"rules", cli_rules, "[--markdown] [ID]", "every rule on a line, or one rule in full"},
    {"fingerprint", cli_fingerprint, "[COMPILER]",
     "one line that changes whenever a repair could; for compiler caches"},
};

static void print_usage(FILE *stream) {
    fputs("Builds old CUDA code, unmodified, with the toolkit and for the GPU that you have.\n\n", stream);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        fprintf(stream, "  nvcc-shim %s %s\n      %s\n", subcommands[i].name, subcommands[i].usage,
                subcommands[i].purpose);
    fputs("  nvcc-shim --version\n\nTo start, in your project: nvcc-shim survey, and then nvcc-shim run -- make\n",
          stream);
}

int cli_misuse(const char *subcommand) {
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        if (text_equal(subcommands[i].name, subcommand))
            diag_say("usage: nvcc-shim %s %s", subcommand, subcommands[i].usage);
    return CLI_MISUSED;
}

bool cli_take_flag(TextList *arguments, const char *flag) {
    if (!arguments->count || !text_equal(arguments->items[0], flag))
        return false;
    *arguments = (TextList){arguments->items + 1, arguments->count - 1};
    return true;
}

const char *cli_take_value(TextList *arguments, const char *flag) {
    const char *first = arguments->count ? arguments->items[0] : "";
    bool joined = text_starts(first, flag) && first[strlen(flag)] == '=';
    if (!joined && (arguments->count < 2 || !cli_take_flag(arguments, flag)))
        return NULL;
    const char *value = joined ? first + strlen(flag) + 1 : arguments->items[0];
    *arguments = (TextList){arguments->items + 1, arguments->count - 1};
    return value;
}

void cli_take_packs(TextList *arguments) {
    const char *variable = setting_variable(SETTING_WITH);
    for (const char *pack; (pack = cli_take_value(arguments, "--with"));) {
        TextList packs = text_split(os_variable(variable), ",");
        list_add_new(&packs, pack);
        os_set_variable(variable, list_join(&packs, ","));
    }
}

static int dispatch(TextList arguments) {
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (!cli_take_flag(&arguments, subcommands[i].name))
            continue;
        if (!cli_take_flag(&arguments, "--help"))
            return subcommands[i].run(arguments);
        printf("nvcc-shim %s %s\n    %s\n", subcommands[i].name, subcommands[i].usage, subcommands[i].purpose);
        return 0;
    }
    if (cli_take_flag(&arguments, "--version")) {
        puts("nvcc-shim " NVCC_SHIM_VERSION);
        return 0;
    }
    bool asked =
        cli_take_flag(&arguments, "--help") || cli_take_flag(&arguments, "-h") || cli_take_flag(&arguments, "help");
    if (!asked && arguments.count)
        diag_say("there is no subcommand '%s'", arguments.items[0]);
    print_usage(asked ? stdout : stderr);
    return asked ? 0 : CLI_MISUSED;
}

int cli_main(const TextList *arguments) {
    int status = dispatch(*arguments);
    return fflush(stdout) == 0 || status ? status : CLI_FAILED;
}
