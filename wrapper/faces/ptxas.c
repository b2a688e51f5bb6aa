#include "faces/ptxas.h"

#include "command/arch.h"
#include "command/lowering.h"
#include "machine/cache.h"
#include "apply/cubin.h"
#include "machine/locate.h"
#include "os/diag.h"
#include "os/os.h"
#include "observe/ptx_warps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *input, *output;
    Arch arch;
    bool is_relocatable;
    Buffer ptx;
} Assembly;

static Assembly read_step(const TextList *step) {
    Assembly assembly = {.is_relocatable = list_has(step, "--compile-only") || list_has(step, "-c")};
    for (size_t i = 1; i < step->count; i++) {
        const char *word = step->items[i];
        CodeKind kind;
        if (text_equal(step->items[i - 1], "-o"))
            assembly.output = word;
        else if (text_starts(word, "-arch="))
            arch_parse(word + strlen("-arch="), &assembly.arch, &kind);
        else if (text_ends(word, ".ptx"))
            assembly.input = word;
    }
    if (assembly.input)
        os_read_file(assembly.input, SIZE_MAX / 2, &assembly.ptx);
    return assembly;
}

static void report(const char *what, const TextList *functions) {
    if (functions->count)
        fprintf(stderr, STEP_REPORT "%s %s\n", what, functions->items[0]);
}

static _Noreturn void fail_to_write(const char *path) {
    diag_say("error: cannot write the mended device code to %s: %s", path, os_last_error());
    exit(1);
}

// The file is changed in its place, so that the PTX which the object carries is mended too.
static void load_past_l1(const Assembly *assembly, const PtxModule *module) {
    TextList polling = ptx_polling_global_memory(module);
    const char *changed = polling.count ? ptx_load_past_l1(buffer_text(&assembly->ptx), &polling) : NULL;
    if (changed && !os_write_file(assembly->input, changed, strlen(changed), false))
        fail_to_write(assembly->input);
    if (changed)
        report(ASSEMBLY_SENT_PAST_L1, &polling);
}

// The encoding of YIELD is not documented. A ptxas with another one would seem to make none, so it is given a loop that
// must have one, once for each architecture.
static bool yields_are_known(const char *ptxas, int arch) {
    static const char kernel[] =
        ".version 7.0\n.target sm_70\n.address_size 64\n.visible .entry k(.param .u64 flag) {\n"
        ".reg .b64 a; .reg .b32 v, t; .reg .pred p; ld.param.u64 a, [flag]; mov.u32 t, %tid.x;\n"
        "again: atom.global.exch.b32 v, [a], t; setp.ne.u32 p, v, t; @p bra again; ret; }\n";
    const char *program = path_name(ptxas) == ptxas ? locate_program(ptxas) : ptxas;
    const char *key = text_format("%s %d", cache_file_key(program ? program : ptxas), arch),
               *answer = cache_get("yield", key);
    const char *folder = answer ? NULL : os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-yield-"));
    if (!folder)
        return !text_equal(answer, "unknown");
    const char *input = path_join(folder, "k.ptx"), *output = path_join(folder, "k.cubin");
    Buffer cubin = {0};
    bool assembled = os_write_file_in_place(input, kernel, strlen(kernel)) &&
                     !os_run(&(Process){.arguments = LIST(ptxas, text_format("-arch=sm_%d", arch), input, "-o", output),
                                        .capture = true})
                          .status &&
                     os_read_file(output, SIZE_MAX / 2, &cubin) == READ_DONE;
    bool known = !assembled || cubin_remove_yields(&cubin, NULL).count;
    if (assembled)
        cache_put("yield", key, known ? "known" : "unknown");
    os_remove(folder);
    return known;
}

// ptxas leaves the YIELDs in relocatable code, and nvlink keeps them if any object is for 7.0 or later.
static bool keep_through_link(const Assembly *assembly, const TextList *relying, Buffer *cubin) {
    const char *ptx = buffer_text(&assembly->ptx);
    TextList unreached = cubin_remove_yields(cubin, relying);
    cubin_remove_yields(cubin, NULL);
    if (cubin_has_second_form(cubin) && (strstr(ptx, "cudaLaunchDevice") || strstr(ptx, "__cudaCDP2")))
        report(ASSEMBLY_UNREACHED, &unreached);
    // A link reports the lowest of its parts, and Thrust in a newer part would find no kernel for that. These libraries
    // compare it with what they were compiled for, so a part that has one of them keeps its own.
    if (!strstr(ptx, "3cub") && !strstr(ptx, "6thrust") && !strstr(ptx, "4mgpu"))
        cubin_set_virtual_architecture(cubin, assembly->arch.number);
    return true;
}

static bool mend_kernels(const TextList *relying, Buffer *cubin) {
    TextList mended = cubin_remove_yields(cubin, relying);
    report(cubin_has_second_form(cubin) ? ASSEMBLY_UNREACHED : ASSEMBLY_MENDED, &mended);
    return mended.count > 0;
}

// Whether an instruction that starts as `second` takes the result of one just before that starts as `first`.
static bool feeds(const char *ptx, const char *first, const char *second) {
    enum { NEARBY_BYTES = 600 };
    for (const char *at = ptx; (at = strstr(at, first));) {
        at += strlen(first);
        TextList use = LIST(text_format("%s *, %.*s;", second, (int)strcspn(at, ","), at));
        if (text_line_holding(text_copy(at, strnlen(at, NEARBY_BYTES)), &use))
            return true;
    }
    return false;
}

// Rounding a float to a half only to cut that to a short, or the reverse, is what code that means the bits comes to.
static void report_half_conversions(const char *ptx) {
    TextList of_ints = LIST("cvt.rzi.?32.f16", "cvt.rn.f16.u32", "cvt.rn.f16.s32"), shorts = LIST("a short"),
             ints = LIST("an int");
    bool has_shorts = strstr(ptx, "16.f16 ") || strstr(ptx, "cvt.rn.f16.u16 ") || strstr(ptx, "cvt.rn.f16.s16 ");
    if (has_shorts && (feeds(ptx, "cvt.rn.f16.f32 ", "cvt.rzi.?16.f16") ||
                       feeds(ptx, "cvt.rn.f16.u16 ", "cvt.f32.f16") || feeds(ptx, "cvt.rn.f16.s16 ", "cvt.f32.f16")))
        report(ASSEMBLY_CONVERTS_HALF, &shorts);
    if (text_line_holding(ptx, &of_ints))
        report(ASSEMBLY_CONVERTS_HALF, &ints);
}

_Noreturn void ptxas_main(const char *argument, const TextList *step) {
    static const char target_line[] = "\n.target sm_";
    Assembly assembly = read_step(step);
    const char *ptx = buffer_text(&assembly.ptx), *target = strstr(ptx, target_line);
    bool is_lowered = target && text_number(target + strlen(target_line), NULL) < ARCH_VOLTA;
    bool may_poll = strstr(argument, ASSEMBLY_L1) && is_lowered && (strstr(ptx, "atom.") || strstr(ptx, "ld.volatile"));
    bool may_rely =
        strstr(argument, ASSEMBLY_KERNELS) && !is_lowered && (strstr(ptx, "st.volatile") || strstr(ptx, "activemask"));
    bool may_be_lost = strstr(argument, ASSEMBLY_LINKS) && is_lowered && assembly.is_relocatable;
    PtxModule module = may_poll || may_rely || may_be_lost ? ptx_read(ptx, "//!") : (PtxModule){0};
    if (strstr(argument, ASSEMBLY_HALVES))
        report_half_conversions(ptx);
    if (may_poll)
        load_past_l1(&assembly, &module);
    Outcome outcome = os_run(&(Process){.arguments = *step});
    Buffer cubin = {0};
    if (outcome.status || !assembly.output || assembly.arch.number < ARCH_VOLTA || !(may_rely || may_be_lost) ||
        os_read_file(assembly.output, SIZE_MAX / 2, &cubin) != READ_DONE)
        os_exit_like(&outcome);
    TextList relying = ptx_relying_on_lockstep(&module);
    if (relying.count && !yields_are_known(step->items[0], assembly.arch.number))
        report(ASSEMBLY_UNREACHED, &relying);
    bool changed = may_be_lost ? keep_through_link(&assembly, &relying, &cubin) : mend_kernels(&relying, &cubin);
    if (changed && !os_write_file_in_place(assembly.output, cubin.data, cubin.size))
        fail_to_write(assembly.output);
    exit(0);
}
