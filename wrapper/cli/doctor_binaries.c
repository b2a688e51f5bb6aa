// The report on files that are already built.
#include "cli/doctor.h"

#include "base/memory.h"
#include "base/quote.h"
#include "config/version.h"

#include <stdio.h>

typedef struct {
    int gpu;
    Fate fate;
    const char *why, *fix;
    TextList kernels; // some of those that fail
} Judgement;

typedef struct {
    const char *path, *fault;
    TextList codes[CODE_LTO + 1]; // by kind
    TextList undefined;           // CUDA's symbols that it takes from no library
    Judgement *items;
    size_t count;
    bool fails;
} Report;

static const char *const kind_names[] = {[CODE_CUBIN] = "cubin", [CODE_PTX] = "ptx", [CODE_LTO] = "lto"};

static const char *names_of(const TargetList *codes) {
    TextList names = {0};
    for (size_t i = 0; i < codes->count; i++)
        list_add(&names, arch_name(codes->items[i].code, codes->items[i].kind));
    return list_join(&names, ", ");
}

static const char *explain(const Verdict *verdict, int driver) {
    const Fatbin *fatbin = &verdict->unit->fatbin;
    const char *code = verdict->code ? arch_name(verdict->code->code, verdict->code->kind) : "";
    switch (verdict->fate) {
    case FATE_RUNS:
        return text_format("%s fits it%s", code, verdict->unit->relocatable ? ", once it is device-linked" : "");
    case FATE_JIT:
        return text_format("no %scubin fits it, so the driver builds one from %s at the first start",
                           verdict->unit->spare ? "linked " : "", code);
    case FATE_PTX_TOO_NEW:
        return text_format("no cubin fits it, and its PTX needs a driver for CUDA %s, where this one knows %s "
                           "(\"the provided PTX was compiled with an unsupported toolchain\")",
                           version_name(fatbin->ptx_needs), version_name(driver));
    case FATE_RUNTIME_TOO_NEW:
        return text_format("it was built with CUDA %s, and the driver knows only %s "
                           "(\"CUDA driver version is insufficient for CUDA runtime version\")",
                           version_name(fatbin->built_with), version_name(driver));
    default:
        return text_format("none of %s fits it (\"no kernel image is available\" or \"invalid device function\")",
                           names_of(&fatbin->codes));
    }
}

static Judgement find_for(const Machine *machine, const Verdict *verdict, int gpu) {
    Judgement judgement = {.gpu = gpu, .fate = verdict->fate, .why = explain(verdict, machine->gpus.driver)};
    if (!fate_fails(verdict->fate))
        return judgement;
    if (verdict->unit->member)
        judgement.why = text_format("in %s, %s", verdict->unit->member, judgement.why);
    if (verdict->failing < verdict->judged)
        judgement.why =
            text_format("for %zu of its %zu source files, %s", verdict->failing, verdict->judged, judgement.why);
    judgement.fix =
        verdict->fate == FATE_RUNTIME_TOO_NEW
            ? text_format("upgrade the driver, or rebuild with CUDA %s or older", version_name(machine->gpus.driver))
            : "remove the old objects, and rebuild: nvcc-shim run -- make";
    if (machine->cuobjdump)
        judgement.kernels = doctor_list_kernels(machine->cuobjdump, verdict->unit);
    return judgement;
}

static void judge(Report *report, const Machine *machine, const Binary *binary) {
    for (size_t i = 0; i < binary->count; i++) {
        const Unit *unit = &binary->items[i];
        for (size_t j = 0; !unit->fatbin.empty && j < unit->fatbin.codes.count; j++) {
            const Target *code = &unit->fatbin.codes.items[j];
            if (!unit->spare || code->kind == CODE_PTX)
                list_add_new(&report->codes[code->kind], arch_name(code->code, code->kind));
        }
    }
    for (size_t i = 0; i < machine->gpus.kinds.count; i++) {
        int gpu = machine->gpus.kinds.items[i].number;
        Verdict verdict = binary_judge(binary, gpu, machine->gpus.driver);
        if (verdict.unit)
            *APPEND(report) = find_for(machine, &verdict, gpu);
        report->fails |= fate_fails(verdict.fate);
    }
}

// NVIDIA's libraries give their symbols a version, so one without it was found in none of them at the link.
static TextList undefined_symbols(const char *path, Bytes bytes) {
    enum { ELF_TYPE_AT = 16, SHARED_OBJECT = 3 };
    TextList names = {0}, cudas = LIST("__cuda*", "cuda*", "cublas*", "cufft*", "curand*", "cusparse*", "cusolver*",
                                       "cudnn*", "npp*");
    if (bytes.size < 4 || memcmp(bytes.start, "\177ELF", 4) != 0 ||
        bytes_number(bytes, ELF_TYPE_AT, 2) != SHARED_OBJECT)
        return names;
    Outcome listing = os_run(&(Process){
        .arguments = LIST("readelf", "--dyn-syms", "--wide", "--", path), .capture = true, .no_input = true});
    TextList lines = text_split(buffer_text(&listing.out), "\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *name = strstr(lines.items[i], " UND ");
        if (name && strstr(lines.items[i], " GLOBAL ") && !strchr(name, '@') &&
            text_matches_any(name + strlen(" UND "), &cudas))
            list_add(&names, name + strlen(" UND "));
    }
    return names;
}

static Report examine(const Machine *machine, const char *path) {
    Report report = {.path = path};
    FileInfo info = os_file_info(path);
    Bytes bytes = {0};
    bytes.start = os_map_file(path, &bytes.size);
    if (!bytes.start) {
        bool empty = info.kind == FILE_REGULAR && !info.size;
        report.fault =
            info.kind == FILE_FOLDER
                ? text_format(
                      "it is a folder. Name the programs or libraries in it; for source code, run nvcc-shim survey %s",
                      quote_shell(path))
            : empty                     ? "it is empty"
            : info.kind == FILE_SPECIAL ? "it is no regular file"
                                        : os_last_error();
        report.fails = true;
        return report;
    }
    Binary binary = binary_read(bytes);
    if (!binary.count && machine->cuobjdump)
        binary = doctor_list_images(machine->cuobjdump, path);
    judge(&report, machine, &binary);
    report.undefined = undefined_symbols(path, bytes);
    os_unmap_file(bytes.start, bytes.size);
    return report;
}

static void print_report(const Report *report) {
    TextList held = {0};
    for (size_t i = 0; i < COUNT_OF(report->codes); i++)
        if (report->codes[i].count)
            list_add(&held, text_format("%s %s", kind_names[i], list_join(&report->codes[i], ", ")));
    if (report->fault)
        printf("%s: cannot be read: %s\n", report->path, report->fault);
    else
        printf("%s: %s\n", report->path,
               held.count ? list_join(&held, "; ") : "no device code; if it loads libraries, name those");
    if (report->undefined.count)
        printf("  it is linked with no library that defines %s, so it loads only into a program that has them\n"
               "    fix: link it again with nvcc-shim run, which adds the CUDA runtime; add -lcublas and the like for "
               "the rest\n",
               list_join(&report->undefined, ", "));
    for (size_t i = 0; i < report->count; i++) {
        const Judgement *judgement = &report->items[i];
        const char *word = judgement->fix ? "fails" : judgement->fate == FATE_JIT ? "runs after JIT" : "runs";
        printf("  GPU %s: %s: %s\n", arch_gpu_name(judgement->gpu), word, judgement->why);
        if (judgement->kernels.count)
            printf("    among the kernels: %s\n", list_join(&judgement->kernels, "; "));
        if (judgement->fix)
            printf("    fix: %s\n", judgement->fix);
    }
}

static void add_report(Buffer *json, const char *separator, const Report *report) {
    doctor_add_member(json, separator, "file", report->path);
    doctor_add_member(json, ",", "error", report->fault);
    for (size_t i = 0; i < COUNT_OF(report->codes); i++) {
        buffer_format(json, ",\"%s\":", kind_names[i]);
        quote_json_list(json, &report->codes[i]);
    }
    buffer_add_text(json, ",\"undefined\":");
    quote_json_list(json, &report->undefined);
    buffer_add_text(json, ",\"verdicts\":[");
    for (size_t i = 0; i < report->count; i++) {
        const Judgement *judgement = &report->items[i];
        doctor_add_member(json, i ? ",{" : "{", "gpu", arch_gpu_name(judgement->gpu));
        doctor_add_member(json, ",", "verdict",
                          judgement->fix                ? "fails"
                          : judgement->fate == FATE_JIT ? "jit"
                                                        : "runs");
        doctor_add_member(json, ",", "why", judgement->why);
        doctor_add_member(json, ",", "fix", judgement->fix);
        buffer_add_text(json, ",\"kernels\":");
        quote_json_list(json, &judgement->kernels);
        buffer_add_char(json, '}');
    }
    buffer_add_text(json, "]}");
}

static TextList notes_on(const Machine *machine) {
    TextList notes = {0};
    if (!machine->gpus.kinds.count)
        list_add(&notes, "no GPU is known, so nothing was judged; name one, as in NVCC_SHIM_GPUS=8.6");
    else if (!machine->gpus.driver)
        list_add(&notes, "the driver is unknown, and counts as new enough; name it, as in NVCC_SHIM_DRIVER=12.4");
    if (!machine->cuobjdump)
        list_add(&notes, "to name failing kernels and read bare cubins, install cuobjdump: " CUOBJDUMP_INSTALL);
    return notes;
}

bool doctor_binaries(const Machine *machine, const TextList *paths, bool json) {
    Buffer out = {0};
    bool all_run = true;
    buffer_add_text(&out, JSON_START);
    doctor_add_gpus_json(&out, &machine->gpus);
    buffer_add_text(&out, ",\"binaries\":[");
    for (size_t i = 0; i < paths->count; i++) {
        Report report = examine(machine, paths->items[i]);
        all_run &= !report.fails;
        if (json)
            add_report(&out, i ? ",{" : "{", &report);
        else
            print_report(&report);
    }
    TextList notes = notes_on(machine);
    buffer_add_text(&out, "],\"notes\":");
    quote_json_list(&out, &notes);
    if (json)
        printf("%s}\n", out.data);
    for (size_t i = 0; !json && i < notes.count; i++)
        printf("note: %s\n", notes.items[i]);
    return all_run;
}
