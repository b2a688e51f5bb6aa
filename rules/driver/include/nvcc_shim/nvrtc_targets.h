/* Lets NVRTC take a target that it no longer has, and shuffles and votes without _sync. As under nvcc, code for less
 * than 7.0 keeps lockstep warps: it is compiled for the lowest target, and the PTX then says sm_60. */
#ifndef NVCC_SHIM_NVRTC_TARGETS_H
#define NVCC_SHIM_NVRTC_TARGETS_H
#pragma GCC system_header

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nvrtc_prelude.h"

#ifdef __cplusplus
extern "C" {
#endif

nvrtcResult nvcc_shim_nvrtc_create(nvrtcProgram *, const char *, const char *, int, const char *const *,
                                   const char *const *) __asm__("nvrtcCreateProgram");
nvrtcResult nvcc_shim_nvrtc_compile(nvrtcProgram, int, const char *const *) __asm__("nvrtcCompileProgram");
nvrtcResult nvcc_shim_nvrtc_ptx(nvrtcProgram, char *) __asm__("nvrtcGetPTX");
nvrtcResult nvcc_shim_nvrtc_cubin_size(nvrtcProgram, size_t *) __asm__("nvrtcGetCUBINSize");

enum { NVCC_SHIM_FIRST_WITHOUT_LOCKSTEP = 70 };

static __inline__ nvrtcResult nvcc_shim_create_with_prelude(nvrtcProgram *program, const char *source, const char *name,
                                                            int count, const char *const *texts,
                                                            const char *const *names) {
    const char **lists;
    nvrtcResult result;
    int i;
    if (count < 0 || (count && (!texts || !names)))
        return nvcc_shim_nvrtc_create(program, source, name, count, texts, names);
    lists = (const char **)calloc(2 * ((size_t)count + 1), sizeof *lists);
    if (!lists)
        return NVRTC_ERROR_OUT_OF_MEMORY;
    for (i = 0; i <= count; i++) {
        lists[i] = i < count ? texts[i] : NVCC_SHIM_PRELUDE;
        lists[count + 1 + i] = i < count ? names[i] : NVCC_SHIM_PRELUDE_NAME;
    }
    result = nvcc_shim_nvrtc_create(program, source, name, count + 1, lists, lists + count + 1);
    free(lists);
    return result;
}

static __inline__ int nvcc_shim_lowest_nvrtc_target(void) {
    int targets[256], count = 0;
    return nvrtcGetNumSupportedArchs(&count) == NVRTC_SUCCESS && count > 0 && count <= 256 &&
                   nvrtcGetSupportedArchs(targets) == NVRTC_SUCCESS
               ? targets[0]
               : 0;
}

/* The number in an option that names a target, or else 0. The option's name may have come just before it. */
static __inline__ int nvcc_shim_target_in(const char *option) {
    int number = 0;
    option = option ? option + strspn(option, " -") : "";
    if (!strncmp(option, "arch", 4) || !strncmp(option, "gpu-architecture", 16))
        option += strcspn(option, "= ");
    option += strspn(option, "= ");
    return sscanf(option, "compute_%d", &number) == 1 || sscanf(option, "sm_%d", &number) == 1 ? number : 0;
}

static __inline__ int nvcc_shim_is_option(const char *option, const char *name) {
    return option && !strcmp(option + strspn(option, "-"), name);
}

/* The program's PTX or log, to be freed; null if there is none. */
static __inline__ char *nvcc_shim_nvrtc_text(nvrtcProgram program, nvrtcResult (*measure)(nvrtcProgram, size_t *),
                                             nvrtcResult (*get)(nvrtcProgram, char *)) {
    size_t size = 0;
    char *text = measure(program, &size) == NVRTC_SUCCESS && size ? (char *)calloc(size + 1, 1) : NULL;
    if (text)
        (void)get(program, text);
    return text;
}

/* Whether the PTX, or the log of a failure, has one of these texts. */
static __inline__ int nvcc_shim_result_shows(nvrtcProgram program, nvrtcResult result, const char *const *signs) {
    char *text = result == NVRTC_SUCCESS ? nvcc_shim_nvrtc_text(program, nvrtcGetPTXSize, nvcc_shim_nvrtc_ptx)
                                         : nvcc_shim_nvrtc_text(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
    int found = 0;
    for (; text && *signs && !found; signs++)
        found = strstr(text, *signs) != NULL;
    free(text);
    return found;
}

/* A vote without _sync still compiles to PTX, which the driver then refuses. */
static __inline__ int nvcc_shim_needs_lockstep(nvrtcProgram program, nvrtcResult result) {
    static const char *const signs[] = {"\"__shfl\"",      "\"__shfl_up\"",
                                        "\"__shfl_down\"", "\"__shfl_xor\"",
                                        "without '.sync'", "vote.any.pred",
                                        "vote.all.pred",   "vote.uni.pred",
                                        "vote.ballot.b32", "shfl.idx.b32",
                                        "shfl.up.b32",     "shfl.down.b32",
                                        "shfl.bfly.b32",   NULL};
    return nvcc_shim_result_shows(program, result, signs);
}

static __inline__ int nvcc_shim_needs_volta(nvrtcProgram program) {
    static const char *const signs[] = {
        "nanosleep.", "match.any.", "match.all.",   "mma.",       "ldmatrix.", ".relaxed", ".acquire",    ".release",
        ".acq_rel",   "fence.sc",   "atom.cas.b16", "noftz.f16 ", "dp4a.",     "dp2a.",    "tanh.approx", NULL};
    return nvcc_shim_result_shows(program, NVRTC_SUCCESS, signs);
}

/* Whether PTX for the driver shares values through volatile shared memory, has a loop's atomic at which a warp may
 * part, and never synchronises a warp. A cubin that was asked for must stay one. */
static __inline__ int nvcc_shim_sums_in_step(nvrtcProgram program) {
    static const char *const sums[] = {"ld.volatile.shared", NULL},
                             *const parts[] = {"atom.", "ld.volatile.global", NULL},
                             *const knows[] = {"bar.warp.sync", "atom.global.exch", "atom.shared.exch", NULL};
    size_t cubin_size = 0;
    return nvcc_shim_nvrtc_cubin_size(program, &cubin_size) == NVRTC_SUCCESS && !cubin_size &&
           nvcc_shim_result_shows(program, NVRTC_SUCCESS, sums) &&
           nvcc_shim_result_shows(program, NVRTC_SUCCESS, parts) &&
           !nvcc_shim_result_shows(program, NVRTC_SUCCESS, knows) && !nvcc_shim_needs_volta(program);
}

static __inline__ nvrtcResult nvcc_shim_compile_for(nvrtcProgram program, int count, const char *const *options,
                                                    int target, int lowest) {
    const char **changed = (const char **)calloc((size_t)count + 3, sizeof *changed);
    char architecture[48];
    nvrtcResult result;
    int kept = 0, i;
    if (!changed)
        return NVRTC_ERROR_OUT_OF_MEMORY;
    sprintf(architecture, "--gpu-architecture=compute_%d", target < lowest ? lowest : target);
    changed[kept++] = architecture;
    if (target < NVCC_SHIM_FIRST_WITHOUT_LOCKSTEP && lowest >= NVCC_SHIM_FIRST_WITHOUT_LOCKSTEP) {
        changed[kept++] = "--pre-include=" NVCC_SHIM_PRELUDE_NAME;
        if (target > 60)
            changed[kept++] = "-DNVCC_SHIM_DOT_PRODUCTS";
    }
    for (i = 0; i < count; i++)
        if (!nvcc_shim_target_in(options[i]) && !nvcc_shim_is_option(options[i], "arch") &&
            !nvcc_shim_is_option(options[i], "gpu-architecture"))
            changed[kept++] = options[i];
    result = nvcc_shim_nvrtc_compile(program, kept, changed);
    free(changed);
    return result;
}

static __inline__ nvrtcResult nvcc_shim_compile_old(nvrtcProgram program, int count, const char *const *options) {
    const int lowest = nvcc_shim_lowest_nvrtc_target();
    int target = 0, makes_ptx = count == 0 || (count > 0 && options), i;
    nvrtcResult result;
    for (i = 0; makes_ptx && i < count; i++) {
        target = nvcc_shim_target_in(options[i]) ? nvcc_shim_target_in(options[i]) : target;
        makes_ptx = !nvcc_shim_is_option(options[i], "dlto") && !nvcc_shim_is_option(options[i], "dlink-time-opt") &&
                    !nvcc_shim_is_option(options[i], "optix-ir");
    }
    if (makes_ptx && target && target < lowest)
        return nvcc_shim_compile_for(program, count, options, target, lowest);
    /* With no target given, NVRTC took one below 7.0 for as long as it had any. Current code may need today's. */
    if (makes_ptx && !target && lowest >= NVCC_SHIM_FIRST_WITHOUT_LOCKSTEP) {
        result = nvcc_shim_compile_for(program, count, options, 60, lowest);
        if (result == NVRTC_SUCCESS && !nvcc_shim_needs_volta(program))
            return result;
        if (nvcc_shim_nvrtc_compile(program, count, options) == NVRTC_SUCCESS)
            return NVRTC_SUCCESS;
        return nvcc_shim_compile_for(program, count, options, 60, lowest); /* for the log of the real error */
    }
    result = nvcc_shim_nvrtc_compile(program, count, options);
    if (makes_ptx && target >= NVCC_SHIM_FIRST_WITHOUT_LOCKSTEP &&
        (nvcc_shim_needs_lockstep(program, result) || (result == NVRTC_SUCCESS && nvcc_shim_sums_in_step(program))))
        return nvcc_shim_compile_for(program, count, options, 61, lowest);
    return result;
}

static __inline__ nvrtcResult nvcc_shim_lowered_ptx(nvrtcProgram program, char *ptx) {
    const nvrtcResult result = nvcc_shim_nvrtc_ptx(program, ptx);
    const char *mark = result == NVRTC_SUCCESS ? strstr(ptx, NVCC_SHIM_PRELUDE_MARK) : NULL;
    char *target = mark ? strstr(ptx, "\n.target sm_") : NULL;
    if (target)
        memcpy(target + strlen("\n.target sm_"), mark + strlen(NVCC_SHIM_PRELUDE_MARK), 2);
    return result;
}

/* Lowered code has no cubin, and NVRTC would call a size of 0 a success. */
static __inline__ nvrtcResult nvcc_shim_cubin_size(nvrtcProgram program, size_t *size) {
    const nvrtcResult result = nvcc_shim_nvrtc_cubin_size(program, size);
    char *ptx =
        result == NVRTC_SUCCESS && !*size ? nvcc_shim_nvrtc_text(program, nvrtcGetPTXSize, nvcc_shim_nvrtc_ptx) : NULL;
    const int lowered = ptx && strstr(ptx, NVCC_SHIM_PRELUDE_MARK);
    free(ptx);
    return lowered ? NVRTC_ERROR_INVALID_PROGRAM : result;
}

/* Inline-only definitions take the direct calls. Addresses, and members of these names, stay as they are. */
#define NVCC_SHIM_TAKE_CALLS(call, parameters, instead)                                                                \
    extern __inline__ __attribute__((__gnu_inline__, __always_inline__)) nvrtcResult call parameters {                 \
        return instead;                                                                                                \
    }

NVCC_SHIM_TAKE_CALLS(nvrtcCreateProgram,
                     (nvrtcProgram * program, const char *source, const char *name, int count, const char *const *texts,
                      const char *const *names),
                     nvcc_shim_create_with_prelude(program, source, name, count, texts, names))
NVCC_SHIM_TAKE_CALLS(nvrtcCompileProgram, (nvrtcProgram program, int count, const char *const *options),
                     nvcc_shim_compile_old(program, count, options))
NVCC_SHIM_TAKE_CALLS(nvrtcGetPTX, (nvrtcProgram program, char *ptx), nvcc_shim_lowered_ptx(program, ptx))
NVCC_SHIM_TAKE_CALLS(nvrtcGetCUBINSize, (nvrtcProgram program, size_t *size), nvcc_shim_cubin_size(program, size))

#ifdef __cplusplus
}
#endif

#endif
