/* Finds a variable or a function of this process by its name in the source, in the symbol tables of the program and its
 * libraries. The host's stand-in for a device variable is static, so the dynamic linker does not know it. */
#ifndef NVCC_SHIM_SYMBOL_TABLE_H
#define NVCC_SHIM_SYMBOL_TABLE_H
#pragma GCC system_header

#include <stddef.h>

/* The starts of dl_phdr_info and Elf64_Ehdr, Elf64_Shdr and Elf64_Sym. Their headers would take hundreds of names. */
struct nvcc_shim_loaded {
    size_t base;
    const char *path;
};

struct nvcc_shim_elf {
    unsigned char before[40];
    size_t sections;
    unsigned short between[6], section_count;
};

struct nvcc_shim_elf_section {
    unsigned name, type;
    size_t flags, address, offset, size;
    unsigned link, info;
    size_t alignment, entry_size;
};

struct nvcc_shim_elf_symbol {
    unsigned name;
    unsigned char info, other;
    unsigned short section;
    size_t value, size;
};

#ifdef __cplusplus
extern "C" {
#endif
int nvcc_shim_each_loaded(int (*)(struct nvcc_shim_loaded *, size_t, void *), void *) __asm__("dl_iterate_phdr");
int nvcc_shim_open(const char *, int, ...) __asm__("open");
int nvcc_shim_close(int) __asm__("close");
long nvcc_shim_seek(int, long, int) __asm__("lseek");
void *nvcc_shim_map(void *, size_t, int, int, int, long) __asm__("mmap");
int nvcc_shim_unmap(void *, size_t) __asm__("munmap");
#ifdef __cplusplus
}
#endif

enum nvcc_shim_symbol_kind { NVCC_SHIM_VARIABLE = 1, NVCC_SHIM_KERNEL = 2 }; /* STT_OBJECT and STT_FUNC */

struct nvcc_shim_search {
    const char *name;
    enum nvcc_shim_symbol_kind kind;
    int (*accepts)(const void *, enum nvcc_shim_symbol_kind);
    const void *found;
    int matches;
};

static __inline__ size_t nvcc_shim_read_length(const char **text) {
    size_t length = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        length = 10 * length + (size_t)(**text - '0');
    return length <= __builtin_strlen(*text) ? length : 0;
}

static __inline__ int nvcc_shim_starts(const char *text, const char *start) {
    return __builtin_strncmp(text, start, __builtin_strlen(start)) == 0;
}

/* Whether `symbol` is `name`, as it stands or mangled. The name may have namespaces. */
static __inline__ int nvcc_shim_is_named(const char *symbol, const char *name) {
    const char *rest = name;
    size_t length;
    int nested;
    if (nvcc_shim_starts(symbol, "__nv_static_")) { /* with -rdc, the file's id comes first */
        symbol += sizeof "__nv_static_" - 1;
        length = nvcc_shim_read_length(&symbol);
        symbol += length + 2 <= __builtin_strlen(symbol) ? length + 2 : 0;
    }
    if (__builtin_strcmp(symbol, name) == 0)
        return 1;
    if (!nvcc_shim_starts(symbol, "_Z"))
        return 0;
    nested = symbol[2] == 'N';
    symbol += 2 + nested;
    do {
        symbol += *symbol == 'L';
        length = nvcc_shim_read_length(&symbol);
        if (!nvcc_shim_starts(symbol, "_GLOBAL__N") && !nvcc_shim_starts(symbol, "_INTERNAL_")) {
            rest += nvcc_shim_starts(rest, "::") ? 2 : 0;
            if (!length || __builtin_strncmp(symbol, rest, length) != 0 || (rest[length] && rest[length] != ':'))
                return 0;
            rest += length;
        }
        symbol += length;
    } while (length && nested && *symbol != 'E');
    return !*rest;
}

static __inline__ void nvcc_shim_search_file(struct nvcc_shim_search *search, const char *file, size_t size,
                                             size_t base) {
    enum { symbol_table = 2, dynamic_symbols = 11 };
    const struct nvcc_shim_elf *header = (const struct nvcc_shim_elf *)file;
    const struct nvcc_shim_elf_section *sections = (const struct nvcc_shim_elf_section *)(file + header->sections);
    size_t i, j;
    if (header->sections > size || header->section_count > (size - header->sections) / sizeof *sections)
        return;
    for (i = 0; i < header->section_count; i++) {
        const struct nvcc_shim_elf_symbol *symbols = (const struct nvcc_shim_elf_symbol *)(file + sections[i].offset);
        if (sections[i].type != symbol_table && sections[i].type != dynamic_symbols)
            continue;
        for (j = 0; j < sections[i].size / sizeof *symbols; j++) {
            const void *address = (const void *)(base + symbols[j].value);
            if (symbols[j].section && (symbols[j].info & 15) == (int)search->kind && address != search->found &&
                nvcc_shim_is_named(file + sections[sections[i].link].offset + symbols[j].name, search->name) &&
                search->accepts(address, search->kind)) {
                search->found = address;
                search->matches++;
            }
        }
    }
}

/* For nvcc_shim_each_loaded. Ends the walk at the first file that has the name. */
static __inline__ int nvcc_shim_search_loaded(struct nvcc_shim_loaded *loaded, size_t unused, void *search) {
    enum { read_only = 0, from_end = 2, readable = 1, unshared = 2 };
    const int descriptor = nvcc_shim_open(*loaded->path ? loaded->path : "/proc/self/exe", read_only);
    long size;
    void *file;
    (void)unused;
    if (descriptor < 0)
        return 0;
    size = nvcc_shim_seek(descriptor, 0, from_end);
    file = nvcc_shim_map(NULL, (size_t)size, readable, unshared, descriptor, 0);
    nvcc_shim_close(descriptor);
    if (file == (void *)-1)
        return 0;
    nvcc_shim_search_file((struct nvcc_shim_search *)search, (const char *)file, (size_t)size, loaded->base);
    nvcc_shim_unmap(file, (size_t)size);
    return ((struct nvcc_shim_search *)search)->matches;
}

#endif
