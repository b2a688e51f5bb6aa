#include "command/arch.h"

#include "base/memory.h"

#include <string.h>

enum { LOWEST_ARCH = 10, HIGHEST_ARCH = 9999 };

static const char *const prefixes[] = {[CODE_CUBIN] = "sm_", [CODE_PTX] = "compute_", [CODE_LTO] = "lto_"};

bool arch_parse(const char *name, Arch *arch, CodeKind *kind) {
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (!text_starts(name, prefixes[i]))
            continue;
        const char *digits = name + strlen(prefixes[i]), *end = NULL;
        arch->number = text_number(digits, &end);
        arch->suffix = *end;
        *kind = (CodeKind)i;
        bool suffix_fits = !*end || (*end >= 'a' && *end <= 'z' && !end[1]);
        return suffix_fits && *digits != '0' && arch->number >= LOWEST_ARCH && arch->number <= HIGHEST_ARCH;
    }
    return false;
}

int arch_parse_gpu(const char *text) {
    const char *end = NULL;
    if (text_starts(text, "sm_") || text_starts(text, "SM_"))
        text += strlen("sm_");
    int number = text_number(text, &end);
    if (number <= HIGHEST_ARCH && end[0] == '.' && end[1] >= '0' && end[1] <= '9') {
        number = number * 10 + (end[1] - '0');
        end += 2;
    }
    return !*end && number >= LOWEST_ARCH && number <= HIGHEST_ARCH ? number : 0;
}

const char *arch_name(Arch arch, CodeKind kind) {
    return text_format("%s%d%.*s", prefixes[kind], arch.number, arch.suffix != 0, &arch.suffix);
}

const char *arch_gpu_name(int gpu) {
    return text_format("%d.%d", gpu / 10, gpu % 10);
}

bool arch_equal(Arch a, Arch b) {
    return a.number == b.number && a.suffix == b.suffix;
}

bool arch_list_has(const ArchList *list, Arch arch) {
    for (size_t i = 0; i < list->count; i++)
        if (arch_equal(list->items[i], arch))
            return true;
    return false;
}

void arch_list_add_new(ArchList *list, Arch arch) {
    if (!arch_list_has(list, arch))
        *APPEND(list) = arch;
}

bool arch_runs_on(Arch code, CodeKind kind, int gpu) {
    if (code.suffix == 'a')
        return code.number == gpu;
    bool same_major = code.number / 10 == gpu / 10;
    return code.number <= gpu && (same_major || (kind != CODE_CUBIN && !code.suffix));
}

bool target_list_has(const TargetList *list, const Target *target) {
    for (size_t i = 0; i < list->count; i++) {
        const Target *other = &list->items[i];
        if (other->kind == target->kind && arch_equal(other->from, target->from) &&
            arch_equal(other->code, target->code))
            return true;
    }
    return false;
}

void target_list_add_new(TargetList *list, Target target) {
    if (!target_list_has(list, &target))
        *APPEND(list) = target;
}

const char *target_gencode(const Target *target) {
    return text_format("arch=%s,code=%s", arch_name(target->from, CODE_PTX), arch_name(target->code, target->kind));
}
