/* Turns the name of a device variable or a kernel into the host address by which the runtime knows it. */
#ifndef NVCC_SHIM_SYMBOL_LOOKUP_H
#define NVCC_SHIM_SYMBOL_LOOKUP_H
#pragma GCC system_header

#include "symbol_table.h"

#ifdef __cplusplus
extern "C"
#endif
    int
    nvcc_shim_print(int, const char *, ...) __asm__("dprintf");

struct nvcc_shim_known_symbol {
    struct nvcc_shim_known_symbol *next;
    const void *address;
    enum nvcc_shim_symbol_kind kind;
    char name[1];
};

/* This file's own symbols, and those that it has found elsewhere. The list only grows, so readers need no lock. */
static __inline__ struct nvcc_shim_known_symbol **nvcc_shim_known_symbols(void) {
    static struct nvcc_shim_known_symbol *first;
    return &first;
}

static __inline__ void nvcc_shim_note_symbol(const char *name, enum nvcc_shim_symbol_kind kind, const void *address) {
    const size_t length = __builtin_strlen(name);
    struct nvcc_shim_known_symbol *known = (struct nvcc_shim_known_symbol *)__builtin_malloc(sizeof *known + length);
    if (!known)
        return;
    known->address = address;
    known->kind = kind;
    __builtin_memcpy((char *)known + offsetof(struct nvcc_shim_known_symbol, name), name, length + 1);
    do
        known->next = __atomic_load_n(nvcc_shim_known_symbols(), __ATOMIC_ACQUIRE);
    while (!__sync_bool_compare_and_swap(nvcc_shim_known_symbols(), known->next, known));
}

static __inline__ int nvcc_shim_is_on_device(const void *address, enum nvcc_shim_symbol_kind kind) {
    const int error_waits = cudaPeekAtLastError() != cudaSuccess;
    struct cudaFuncAttributes attributes;
    size_t size;
    const cudaError_t status =
        kind == NVCC_SHIM_KERNEL ? cudaFuncGetAttributes(&attributes, address) : cudaGetSymbolSize(&size, address);
    if (status != cudaSuccess && !error_waits)
        (void)cudaGetLastError();
    return status == cudaSuccess;
}

/* Null, with a message, unless just one symbol has the name: old code seldom checks these calls. */
static __inline__ const void *nvcc_shim_find_symbol(const char *name, enum nvcc_shim_symbol_kind kind) {
    const struct nvcc_shim_known_symbol *known = __atomic_load_n(nvcc_shim_known_symbols(), __ATOMIC_ACQUIRE);
    struct nvcc_shim_search search = {NULL, NVCC_SHIM_VARIABLE, nvcc_shim_is_on_device, NULL, 0};
    for (; known; known = known->next)
        if (known->kind == kind && known->address != search.found && nvcc_shim_is_named(known->name, name)) {
            search.found = known->address;
            search.matches++;
        }
    if (search.matches == 1)
        return search.found;
    search.name = name;
    search.kind = kind;
    if (!search.matches)
        nvcc_shim_each_loaded(nvcc_shim_search_loaded, &search);
    if (search.matches == 1) {
        nvcc_shim_note_symbol(name, kind, search.found);
        return search.found;
    }
    nvcc_shim_print(2, "nvcc-shim: %s device symbol is called \"%.200s\"%s\n", search.matches ? "more than one" : "no",
                    name,
                    search.matches ? "" : "; one in another source file is found only if the program is not stripped");
    return NULL;
}

/* `text` is a name, unless it, or the variable that holds it, is itself a symbol. Asking the runtime that would replace
 * an error that the program has yet to read, so then the name comes first. */
static __inline__ const void *nvcc_shim_symbol_of(const char *text, const void *holder,
                                                  enum nvcc_shim_symbol_kind kind) {
    const void *found;
    if (!text || !*text)
        return holder;
    if (cudaPeekAtLastError() == cudaSuccess) {
        if (holder != text && nvcc_shim_is_on_device(holder, kind))
            return holder;
        if (nvcc_shim_is_on_device(text, kind))
            return text;
    }
    found = nvcc_shim_find_symbol(text, kind);
    return found ? found : holder;
}

static __inline__ const void *nvcc_shim_variable_named(const char *text, const void *holder) {
    return nvcc_shim_symbol_of(text, holder, NVCC_SHIM_VARIABLE);
}

/* A kernel's address, too, was passed as a `const char *`. */
static __inline__ const void *nvcc_shim_kernel_named(const char *text) {
    return nvcc_shim_symbol_of(text, text, NVCC_SHIM_KERNEL);
}

#endif
