#include "call/seal.h"

#include "base/path.h"
#include "observe/symbols.h"

#include <string.h>

typedef struct {
    const Job *job;
    const char *folder;
    Outcome outcome; // of the compile, or of the first step that failed
} Sealer;

static const char *work_file(const Sealer *sealer, const char *name) {
    return path_join(sealer->folder, name);
}

// nvcc leaves its temporary files behind on SIGTERM; in the sealer's folder they go with it.
static Process nvcc_process(const Sealer *sealer, const Command *command) {
    Process process = job_process(sealer->job, command);
    list_add(&process.environment, text_format("TMPDIR=%s", sealer->folder));
    return process;
}

static void fail(Sealer *sealer, const char *what) {
    buffer_format(&sealer->outcome.err,
                  "nvcc-shim: error: cannot seal %s: %s. Or compile it with -dc and link with nvcc [seal-object]\n",
                  command_outputs(&sealer->job->plan.command).items[0], what);
    sealer->outcome.status = 1;
}

// Runs a step unless an earlier one has failed, and gives what it printed.
static const char *step(Sealer *sealer, Process process) {
    if (sealer->outcome.status)
        return "";
    process.capture = true;
    Outcome outcome = os_run(&process);
    if (outcome.status) {
        buffer_add_text(&sealer->outcome.err, buffer_text(&outcome.err));
        if (!outcome.signal && !os_interrupted())
            fail(sealer, text_format("%s failed; it needs binutils and room on the disk",
                                     path_name(process.arguments.items[0])));
        sealer->outcome.status = outcome.status;
        sealer->outcome.signal = outcome.signal;
    }
    return buffer_text(&outcome.out);
}

// The object is compiled in its own place, since the names of dependency files, coverage notes and split debug
// information follow from that. It is taken away at once, so that no build finds it unsealed.
static void compile(Sealer *sealer, const char *object) {
    Command command = command_copy(&sealer->job->plan.command);
    const char *output = command_outputs(&command).items[0];
    bool in_place = os_file_info(output).kind != FILE_SPECIAL;
    if (!in_place) {
        TextList words = LIST("-o", object);
        command_drop_all(&command, "-o");
        command_drop_all(&command, "-odir");
        command_add(&command, &words);
    }
    Process process = nvcc_process(sealer, &command);
    process.capture = true;
    sealer->outcome = os_run(&process);
    if (!in_place || sealer->outcome.status)
        return;
    Buffer bytes = {0};
    if (os_read_file(output, SIZE_MAX / 2, &bytes) != READ_DONE ||
        !os_write_file_in_place(object, bytes.data, bytes.size))
        fail(sealer, os_last_error());
    os_remove(output);
    buffer_free(&bytes);
}

static void device_link(Sealer *sealer, const char *object, const char *linked) {
    const Plan *plan = &sealer->job->plan;
    TextList words = LIST("-dlink", object, "-lcudadevrt", "-Xcompiler=-fPIC", "-o", linked);
    TextList shared = LIST("-ccbin", "-allow-unsupported-compiler", "-G", "-m", "-m64", "-target-dir", "-Xnvlink",
                           "-Wno-deprecated-gpu-targets", "-dlto", "-noprof", "-ldir", "-L");
    for (size_t i = 0; i < plan->command.count; i++) {
        const Argument *argument = &plan->command.items[i];
        if (argument->option && list_has(&shared, argument->name))
            list_extend(&words, &argument->words);
    }
    for (size_t i = 0; i < plan->targets.count; i++)
        list_add(&words, text_format("-gencode=%s", target_gencode(&plan->targets.items[i])));
    Command command = command_of(&tool_nvcc, words);
    Process process = nvcc_process(sealer, &command);
    list_add(&process.environment, tool_nvcc.prepend_variable);
    list_add(&process.environment, tool_nvcc.append_variable);
    step(sealer, process);
}

static const char *device_runtime(const Job *job) {
    const char *root = job->facts.shadow ? job->facts.shadow : job->setup->toolkit.root;
    const char *path = path_join(root, "lib64/libcudadevrt.a");
    return os_file_info(path).kind == FILE_REGULAR ? path : path_join(root, "lib/libcudadevrt.a");
}

// The code that registers the object's kernels and device variables, with the symbols that it refers to.
static const char *registration_code(Sealer *sealer, const char *object) {
    const char *code = step(sealer, (Process){.arguments = LIST("objdump", "-dr", "--no-show-raw-insn", object)});
    const char *start = strstr(code, "__nv_cudaEntityRegisterCallbackPPv>:\n"),
               *end = start ? strstr(start, "\n\n") : NULL;
    return end ? text_copy(start, (size_t)(end - start) + 1) : start ? start : "";
}

// What the object would have offered without -rdc stays global. The rest must not meet its twin in another object:
// the device runtime, the registration, static kernels, and the host's side of __device__ and __constant__ variables.
static const char *symbols_to_keep(Sealer *sealer, const char *object) {
    ListedSymbols symbols = symbols_parse(step(sealer, symbols_lister(object)));
    TextList private_names = LIST("__fatbinwrap_*", "*_GLOBAL__N_*", "*__nv_static_*", "*_INTERNAL_*");
    const char *registration = NULL;
    Buffer kept = {0};
    buffer_add_text(&kept, "DW.ref.__gxx_personality_v0\n");
    for (size_t i = 0; i < symbols.count; i++) {
        const ListedSymbol *symbol = &symbols.items[i];
        const char *name = symbol->name;
        bool is_variable =
            symbol->strong && !text_starts(symbol->section, ".text") && !text_starts(symbol->section, ".rodata");
        if (!symbol->defined || text_starts(name, "hostRef") ||
            (symbol->strong && text_matches_any(name, &private_names)))
            continue;
        if (is_variable && !registration)
            registration = registration_code(sealer, object);
        TextList references = LIST(text_format("\t%s-0x", name), text_format("\t%s\n", name));
        if (!is_variable || !(strstr(registration, references.items[0]) || strstr(registration, references.items[1])))
            buffer_format(&kept, "%s\n", name);
    }
    const char *path = work_file(sealer, "kept.txt");
    if (!sealer->outcome.status && !os_write_file_in_place(path, kept.data, kept.size))
        fail(sealer, os_last_error());
    return path;
}

static void deliver(Sealer *sealer, const char *sealed) {
    const char *output = command_outputs(&sealer->job->plan.command).items[0];
    Buffer bytes = {0};
    bool done = os_read_file(sealed, SIZE_MAX / 2, &bytes) == READ_DONE &&
                (os_file_info(output).kind == FILE_SPECIAL ? os_write_file_in_place(output, bytes.data, bytes.size)
                                                           : os_write_file(output, bytes.data, bytes.size, false));
    if (!done)
        fail(sealer, os_last_error());
}

Outcome seal_compile(const Job *job) {
    Sealer sealer = {job, os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-seal-")), {0}};
    if (!sealer.folder) {
        fail(&sealer, os_last_error());
        return sealer.outcome;
    }
    const char *object = work_file(&sealer, "code.o"), *linked = work_file(&sealer, "link.o");
    const char *sealed = work_file(&sealer, "sealed.o");
    compile(&sealer, object);
    device_link(&sealer, object, linked);
    step(&sealer, (Process){.arguments = LIST("ld", "-r", object, linked, device_runtime(job), "-o", sealed)});
    // Renamed, the sections are hidden from a later device link. They must stay: one holds the only PTX.
    step(&sealer, (Process){.arguments = LIST("objcopy", "--keep-global-symbols", symbols_to_keep(&sealer, object),
                                              "--rename-section", "__nv_relfatbin=__nv_sealed_fatbin",
                                              "--rename-section", "__nv_module_id=__nv_sealed_module_id", sealed)});
    if (!sealer.outcome.status)
        deliver(&sealer, sealed);
    os_remove(sealer.folder);
    return sealer.outcome;
}
