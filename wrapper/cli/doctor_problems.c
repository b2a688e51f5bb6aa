// What is wrong with this machine's set-up, each with the command that mends it.
#include "cli/doctor.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/quote.h"
#include "config/version.h"
#include "machine/locate.h"
#include "machine/marker.h"

#include <string.h>

static const char use_the_shim[] = "eval \"$(nvcc-shim env)\"   # or, for one build: nvcc-shim run -- make";

static Problem *add(Machine *machine, const char *id, const char *text, const char *fix) {
    Problem *problem = APPEND(&machine->problems);
    *problem = (Problem){id, text, fix, false};
    return problem;
}

static const char *choose_toolkit(const Toolkit *toolkit) {
    return text_format("export NVCC_SHIM_TOOLKIT=%s", quote_shell(toolkit->root));
}

// `newest` bounds the version, and `gpu` is one that it must build for; either may be 0.
static const char *get_toolkit(const Machine *machine, int newest, int gpu) {
    const Toolkit *best = NULL;
    for (size_t i = 0; i < machine->toolkits.count; i++) {
        const Toolkit *toolkit = &machine->toolkits.items[i];
        if (toolkit->version > (best ? best->version : 0) && (!newest || toolkit->version <= newest) &&
            (!gpu || toolkit_lowest(toolkit) <= gpu))
            best = toolkit;
    }
    if (best)
        return choose_toolkit(best);
    return newest && !OS_WINDOWS ? choice_install_command(newest)
                                 : text_format("conda install -c conda-forge cuda-nvcc%s",
                                               newest ? text_format(" cuda-version=%s", version_name(newest)) : "");
}

// The fault starts with a variable's name or with file:line, and then ": ".
static const char *mend_setting(const char *fault) {
    const char *end = strstr(fault, ": ");
    char *place = text_copy(fault, end ? (size_t)(end - fault) : strlen(fault)), *line = strrchr(place, ':');
    if (!line)
        return text_format("unset %s", place);
    *line = '\0';
    return text_format("${EDITOR:-vi} +%s %s", line + 1, quote_shell(place));
}

static void examine_settings(Machine *machine) {
    const Config *config = &machine->setup.config;
    if (machine->settings_fault) {
        add(machine, "settings", machine->settings_fault, mend_setting(machine->settings_fault))->stops_builds = true;
        return;
    }
    for (size_t i = 0; i < config->ignored.count; i++)
        add(machine, "settings-owner",
            text_format("%s is ignored, since another user owns it", config->ignored.items[i]),
            text_format("sudo chown \"$USER\" %s   # after reading it", quote_shell(config->ignored.items[i])));
    const char *source = config->settings[SETTING_DISABLE].source;
    for (size_t i = 0; i < config->disabled.count; i++) {
        const char *id = config->disabled.items[i];
        if (text_equal(id, "all"))
            add(machine, "disabled", text_format("%s switches every repair off", source), mend_setting(source));
        else if (!rules_find(&config->rules, id))
            add(machine, "unknown-rule", text_format("%s names '%s', which is no rule", source, id),
                "nvcc-shim rules   # lists the ids");
    }
}

static bool is_shim(const char *program) {
    Marker marker;
    const char *real = os_real_path(program);
    return real && (text_equal(real, os_own_path()) || marker_read(path_parent(path_parent(real)), &marker));
}

static void examine_path(Machine *machine) {
    static const char nvcc[] = "nvcc" OS_PROGRAM_SUFFIX;
    machine->first_nvcc = locate_program(nvcc);
    machine->shim_is_first = machine->first_nvcc && is_shim(machine->first_nvcc);
    // `run` needs no change to the shell, so only a shell that has been set up can be set up wrongly.
    if (!machine->shim_is_first)
        return;
    TextList variables = LIST("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDAHOME", "CUDACXX", "MW_NVCC_PATH");
    for (size_t i = 0; i < variables.count; i++) {
        const char *value = os_variable(variables.items[i]);
        if (value && *value && locate_in(value) && !is_shim(value) && !is_shim(path_join(value, nvcc)) &&
            !is_shim(shadow_nvcc(value)))
            add(machine, "bypassed",
                text_format("%s is %s, so builds that read it go round the shim", variables.items[i], value),
                use_the_shim);
    }
}

static void examine_gpu(Machine *machine, int gpu) {
    const Toolkit *toolkit = &machine->setup.toolkit;
    const char *name = arch_gpu_name(gpu), *version = version_name(toolkit->version);
    bool has_cubin = false;
    for (size_t i = 0; i < toolkit->reals.count; i++)
        has_cubin |= arch_runs_on(toolkit->reals.items[i], CODE_CUBIN, gpu);
    int last = choice_last_release(&machine->setup.config.rules, gpu);
    if (gpu < toolkit_lowest(toolkit))
        add(machine, "gpu-too-old",
            text_format("CUDA %s cannot build for the %s GPU; the last toolkit that can is CUDA %s", version, name,
                        version_name(last)),
            get_toolkit(machine, last, gpu));
    else if (!has_cubin && machine->gpus.driver > toolkit->version)
        add(machine, "gpu-too-new",
            text_format("CUDA %s has no cubin for the %s GPU, so programs start slowly, by JIT", version, name),
            text_format("conda install -c conda-forge cuda-nvcc cuda-version=%s", version_name(machine->gpus.driver)));
}

static void examine_gpus(Machine *machine) {
    const Gpus *gpus = &machine->gpus;
    int version = machine->setup.toolkit.version;
    if (gpus->driver_failed)
        add(machine, "driver-failed", "the driver hung, crashed or gave an error when asked for its GPUs",
            "nvidia-smi   # shows its state; to build meanwhile, name the GPU: export NVCC_SHIM_GPUS=8.6");
    else if (!gpus->kinds.count && gpus->driver && os_variable("CUDA_VISIBLE_DEVICES"))
        add(machine, "gpus-hidden", "the driver shows no GPU, and CUDA_VISIBLE_DEVICES is set",
            "unset CUDA_VISIBLE_DEVICES");
    else if (!gpus->kinds.count && !gpus->from_settings)
        add(machine, "no-gpu", "no GPU was found, so the shim cannot make sure that programs run on one",
            "export NVCC_SHIM_GPUS=8.6   # the compute capability of the GPU that will run them, or none");
    for (size_t i = 0; version && i < gpus->kinds.count; i++)
        examine_gpu(machine, gpus->kinds.items[i].number);
    if (!gpus->driver || gpus->driver >= version)
        return;
    add(machine, "driver-too-old",
        text_format("the driver knows CUDA %s, and the toolkit is %s: %s", version_name(gpus->driver),
                    version_name(version),
                    gpus->driver / VERSION(1, 0) < version / VERSION(1, 0)
                        ? "programs will not start until the driver is upgraded"
                        : "cubins run, and the shim adds them, but PTX does not"),
        get_toolkit(machine, gpus->driver, 0));
}

static void examine_tools(Machine *machine) {
    const Toolkit *toolkit = &machine->setup.toolkit;
    const HostCompiler *host = &machine->host;
    machine->host = host_compiler_find(toolkit);
    if (!host->path)
        add(machine, "no-host-compiler", "there is no gcc on PATH",
            "sudo apt install g++   # or: conda install -c conda-forge gxx=13");
    else if (host->too_new && !host->replacement)
        add(machine, "host-compiler-too-new",
            text_format("gcc %d is too new for CUDA %s, and no older g++ was found", host->version,
                        version_name(toolkit->version)),
            text_format("sudo apt install g++-%d   # or, without root: %s", toolkit->newest_gcc,
                        older_compiler_command(toolkit->newest_gcc)));
    if (!locate_program("ld") || !locate_program("objdump") || !locate_program("objcopy"))
        add(machine, "no-binutils", "kernels that launch kernels need ld, objdump and objcopy",
            "sudo apt install binutils   # or: conda install -c conda-forge binutils");
}

// The newest release that both the GPUs and the driver can use; 0 if nothing is known of them.
static int newest_for_gpus(const Machine *machine) {
    int newest = machine->gpus.driver;
    for (size_t i = 0; i < machine->gpus.kinds.count; i++) {
        int last = choice_last_release(&machine->setup.config.rules, machine->gpus.kinds.items[i].number);
        newest = !newest || (last && last < newest) ? last : newest;
    }
    return newest;
}

static void examine_toolkit(Machine *machine) {
    const Toolkit *toolkit = &machine->setup.toolkit;
    if (!toolkit->version) {
        const char *text =
            toolkit->nvcc ? text_format("%s does not say its version", toolkit->nvcc) : machine->toolkit_fault;
        add(machine, "no-toolkit", text, get_toolkit(machine, newest_for_gpus(machine), 0))->stops_builds = true;
        return;
    }
    if (!toolkit->include)
        add(machine, "no-headers", text_format("%s has no cuda_runtime.h", toolkit->root),
            text_format("conda install -c conda-forge cuda-cudart-dev cuda-version=%s",
                        version_name(toolkit->version)));
    if (!OS_WINDOWS)
        examine_tools(machine);
    // With half of the rules read, the shadow would be another one than builds use.
    Shadow shadow =
        machine->settings_fault ? (Shadow){0} : shadow_provide_checked(toolkit, &machine->setup.config.rules);
    machine->shadow = shadow.root;
    if (shadow.fault)
        add(machine, "shadow", text_format("the shadow toolkit has no lasting place: %s", shadow.fault),
            "export XDG_DATA_HOME=/a/folder/that/you/can/write");
    TextList idle = shadow_rules_without_effect(toolkit, &machine->setup.config.rules);
    if (idle.count)
        add(machine, "header-changed",
            text_format("these rules edit text that this toolkit's headers do not have, and so cannot act: %s",
                        list_join(&idle, ", ")),
            "nvcc-shim rules ID   # says what each was for; a newer nvcc-shim or an older toolkit may fit");
    examine_path(machine);
}

void doctor_examine_machine(Machine *machine) {
    examine_settings(machine);
    examine_toolkit(machine);
    examine_gpus(machine);
    machine->choice = choice_make(&machine->setup, &machine->gpus, &(TextList){0});
}
