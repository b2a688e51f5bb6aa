#include "run/choice.h"

#include "base/path.h"
#include "base/quote.h"
#include "config/builtin.h"
#include "config/version.h"
#include "machine/locate.h"
#include "os/diag.h"
#include "run/build.h"
#include "run/toolkit_path.h"

#include <string.h>

static int major_of(int version) {
    return version / VERSION(1, 0);
}

int choice_last_release(const RuleSet *rules, int gpu) {
    int last = 0;
    for (size_t i = 0; i < rules->releases.count; i++)
        if (text_number(rules->releases.items[i].architectures, NULL) <= gpu && rules->releases.items[i].version > last)
            last = rules->releases.items[i].version;
    return last;
}

const char *choice_install_command(int version) {
    const char *name = version_name(version), *installed = locate_installed_folder();
    const char *place = quote_shell(path_join(installed ? installed : "/opt", text_format("cuda-%s", name)));
    if (version < VERSION(12, 0))
        return text_format("sh cuda_%s.*.run --silent --toolkit --override --toolkitpath=%s   # NVIDIA's installer",
                           name, place);
    const char *tool = locate_program("micromamba") ? "micromamba"
                       : locate_program("mamba")    ? "mamba"
                       : locate_program("conda")    ? "conda"
                                                    : NULL;
    return text_format(
        "%s create -y -p %s --override-channels -c conda-forge cuda-version=%s cuda-nvcc-impl cuda-cudart-static "
        "cuda-libraries-dev%s",
        tool ? tool : "micromamba", place, name, tool ? "" : "   # micromamba is one file, and needs no root");
}

static int oldest_of(const Gpus *gpus) {
    int oldest = gpus->kinds.items[0].number;
    for (size_t i = 1; i < gpus->kinds.count; i++)
        oldest = gpus->kinds.items[i].number < oldest ? gpus->kinds.items[i].number : oldest;
    return oldest;
}

// A GPU that is newer than the toolkit runs its PTX, so only the oldest counts.
static const char *fault_of(const Toolkit *toolkit, const Gpus *gpus) {
    const char *name = version_name(toolkit->version);
    if (oldest_of(gpus) < toolkit_lowest(toolkit))
        return text_format("CUDA %s cannot build for the %s GPU here", name, arch_gpu_name(oldest_of(gpus)));
    if (gpus->driver && major_of(gpus->driver) < major_of(toolkit->version))
        return text_format("CUDA %s's programs do not start with this driver, which knows CUDA %s", name,
                           version_name(gpus->driver));
    return NULL;
}

// A shadow's path comes from `nvcc-shim env` or `root`, and says nothing of what the user prefers.
static const char *toolkit_named(const char *place) {
    return place && path_is_absolute(place) && !toolkit_path_is_shadows(place) ? locate_in(place) : NULL;
}

// Container images and start-up files set CUDA_HOME to this, whatever the GPU.
static bool is_machines_default(const char *place) {
    TextList defaults = LIST("/usr/local/cuda", "/usr/local/cuda/*", "/opt/cuda", "/opt/cuda/", "/opt/cuda/bin*");
    return place && text_matches_any(place, &defaults);
}

// PATH does not count, nor do the project's own files: both name whichever toolkit the machine has.
static const char *users_nvcc(const TextList *command) {
    TextList variables =
        LIST("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDAHOME", "CUDA_TOOLKIT_ROOT", "CUDAToolkit_ROOT", "CUDACXX");
    const char *nvcc = NULL;
    for (size_t i = 0; !nvcc && i < command->count; i++) {
        const char *word = command->items[i], *equals = strchr(word, '=');
        const char *name = equals ? text_copy(word, strcspn(word, ":=")) + (text_starts(word, "-D") ? 2 : 0) : "";
        if (text_equal(path_name(word), "nvcc") || toolkit_path_names_root(name))
            nvcc = toolkit_named(equals ? equals + 1 : word);
    }
    for (size_t i = 0; !nvcc && i < variables.count; i++)
        if (!is_machines_default(os_variable(variables.items[i])))
            nvcc = toolkit_named(os_variable(variables.items[i]));
    return nvcc;
}

Choice choice_make(const Setup *setup, const Gpus *gpus, const TextList *command) {
    const RuleSet *rules = &setup->config.rules;
    if (OS_WINDOWS || !gpus->kinds.count || !setup->toolkit.version || setup->config.settings[SETTING_TOOLKIT].value ||
        !rules_find(rules, RULE_TOOLKIT_FOR_GPU)->state->active)
        return (Choice){0};
    Choice choice = {.fault = fault_of(&setup->toolkit, gpus)};
    const char *users = choice.fault ? users_nvcc(command) : NULL;
    TextList candidates = users ? LIST(users) : choice.fault ? locate_all() : (TextList){0};
    for (size_t i = 0; i < candidates.count; i++) {
        Toolkit toolkit = toolkit_inspect(candidates.items[i], rules);
        if (toolkit.version > choice.toolkit.version && toolkit.include && !fault_of(&toolkit, gpus))
            choice.toolkit = toolkit;
    }
    if (!choice.fault || choice.toolkit.nvcc)
        return choice;
    int last = choice_last_release(rules, oldest_of(gpus));
    choice.install =
        choice_install_command(gpus->driver && major_of(gpus->driver) < major_of(last) ? gpus->driver : last);
    return users || !last ? (Choice){0} : choice;
}

void choice_apply(Setup *setup, const TextList *command) {
    if (OS_WINDOWS || setup->config.settings[SETTING_TOOLKIT].value)
        return;
    Gpus gpus = gpus_find(&setup->config);
    Choice choice = choice_make(setup, &gpus, command);
    if (choice.install)
        diag_say("warning: %s, and no installed toolkit will do. This installs one, which run then uses:\n%s",
                 choice.fault, choice.install);
    if (!choice.toolkit.nvcc)
        return;
    if (!setup->config.quiet)
        diag_say("%s, so this build uses CUDA %s at %s", choice.fault, version_name(choice.toolkit.version),
                 choice.toolkit.root);
    build_note_repair(setup, RULE_TOOLKIT_FOR_GPU);
    const char *variable = setting_variable(SETTING_TOOLKIT);
    os_set_variable(variable, choice.toolkit.nvcc);
    config_set(&setup->config, SETTING_TOOLKIT, choice.toolkit.nvcc, variable);
    setup_use_toolkit(setup, choice.toolkit.nvcc);
}
