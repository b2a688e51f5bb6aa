/* CU_JIT_TARGET with a target below 7.5 makes code that no later GPU runs. The context's own GPU takes its place. PTX
 * for less than 7.0 keeps lockstep warps either way. */
#ifndef NVCC_SHIM_JIT_TARGET_H
#define NVCC_SHIM_JIT_TARGET_H
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif

CUresult nvcc_shim_load_module(CUmodule *, const void *, unsigned, CUjit_option *,
                               void **) __asm__("cuModuleLoadDataEx");
CUresult nvcc_shim_create_link(unsigned, CUjit_option *, void **, CUlinkState *) __asm__("cuLinkCreate_v2");

enum { NVCC_SHIM_MOST_JIT_OPTIONS = 64 };

static __inline__ CUjit_option *nvcc_shim_jit_options(unsigned count, CUjit_option *given, void **values,
                                                      CUjit_option *changed) {
    unsigned i;
    if (count > NVCC_SHIM_MOST_JIT_OPTIONS || !given || !values)
        return given;
    for (i = 0; i < count; i++)
        changed[i] =
            given[i] == CU_JIT_TARGET && (unsigned)(size_t)values[i] < 75 ? CU_JIT_TARGET_FROM_CUCONTEXT : given[i];
    return changed;
}

/* Inline-only definitions take the direct calls. Addresses stay as they are. */
extern __inline__ __attribute__((__gnu_inline__, __always_inline__)) CUresult
cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options, void **values) {
    CUjit_option changed[NVCC_SHIM_MOST_JIT_OPTIONS];
    return nvcc_shim_load_module(module, image, count, nvcc_shim_jit_options(count, options, values, changed), values);
}

extern __inline__ __attribute__((__gnu_inline__, __always_inline__)) CUresult
cuLinkCreate(unsigned count, CUjit_option *options, void **values, CUlinkState *state) {
    CUjit_option changed[NVCC_SHIM_MOST_JIT_OPTIONS];
    return nvcc_shim_create_link(count, nvcc_shim_jit_options(count, options, values, changed), values, state);
}

#ifdef __cplusplus
}
#endif

#endif
