#include "observe/binary.h"

#include "base/memory.h"
#include "config/version.h"

#include <string.h>

// 64-bit little-endian ELF. Not <elf.h>, which Windows lacks.
enum { TABLE_AT = 40, SECTION_COUNT_AT = 60, NAMES_INDEX_AT = 62 };
enum { SECTION_BYTES = 64, SECTION_START_AT = 24, SECTION_SIZE_AT = 32 };

static const char elf_start[] = "\177ELF\2\1";

static Bytes section_header(Bytes elf, uint64_t index) {
    return bytes_part(elf, bytes_number(elf, TABLE_AT, 8) + index * SECTION_BYTES, SECTION_BYTES);
}

static Bytes section_contents(Bytes elf, Bytes header) {
    return bytes_part(elf, bytes_number(header, SECTION_START_AT, 8), bytes_number(header, SECTION_SIZE_AT, 8));
}

// Empty if there is no such section.
static Bytes find_section(Bytes elf, const char *name) {
    bool is_elf = elf.size >= strlen(elf_start) && memcmp(elf.start, elf_start, strlen(elf_start)) == 0;
    Bytes names = section_contents(elf, section_header(elf, bytes_number(elf, NAMES_INDEX_AT, 2)));
    for (uint64_t i = 0; is_elf && i < bytes_number(elf, SECTION_COUNT_AT, 2); i++) {
        Bytes header = section_header(elf, i), found = bytes_part(names, bytes_number(header, 0, 4), strlen(name) + 1);
        if (found.size && memcmp(found.start, name, found.size) == 0)
            return section_contents(elf, header);
    }
    return (Bytes){0};
}

static void add_units(Binary *binary, Bytes rest, Unit unit) {
    while (fatbin_next(&rest, &unit.fatbin))
        *APPEND(binary) = unit;
}

static void read_member(Binary *binary, const Member *member) {
    Unit unit = {.member = member->name, .first = binary->count};
    Bytes linked = find_section(member->bytes, ".nv_fatbin");
    add_units(binary, linked, unit);
    unit.relocatable = true;
    unit.spare = linked.size > 0;
    add_units(binary, find_section(member->bytes, "__nv_relfatbin"), unit);
    add_units(binary, find_section(member->bytes, "__nv_sealed_fatbin"), unit);
    // Windows files, .fatbin files, and code that a program keeps as data for the driver API.
    if (binary->count == unit.first)
        add_units(binary, member->bytes, (Unit){.member = member->name, .first = unit.first});
}

Binary binary_read(Bytes file) {
    Binary binary = {0};
    Members members = fatbin_members(file);
    for (size_t i = 0; i < members.count; i++)
        read_member(&binary, &members.items[i]);
    return binary;
}

bool fate_fails(Fate fate) {
    return fate > FATE_JIT;
}

static Verdict judge_alone(const Unit *unit, int gpu, int driver) {
    const Fatbin *fatbin = &unit->fatbin;
    Verdict best = {.fate = FATE_NO_CODE, .unit = unit};
    for (size_t i = 0; i < fatbin->codes.count; i++) {
        const Target *code = &fatbin->codes.items[i];
        // LTO code becomes a cubin in the device link, and is of no use after it.
        if (!arch_runs_on(code->code, code->kind, gpu) || (code->kind == CODE_LTO && unit->spare))
            continue;
        Fate fate = code->kind != CODE_PTX                   ? FATE_RUNS
                    : !driver || driver >= fatbin->ptx_needs ? FATE_JIT
                                                             : FATE_PTX_TOO_NEW;
        if (driver && driver / VERSION(1, 0) < fatbin->built_with / VERSION(1, 0))
            fate = FATE_RUNTIME_TOO_NEW;
        if (!best.code || fate < best.fate || (fate == best.fate && code->code.number > best.code->code.number))
            best = (Verdict){.fate = fate, .unit = unit, .code = code};
    }
    return best;
}

// The worst fate among the spare units of the unit's member. No unit if it has none.
static Verdict judge_spares(const Binary *binary, const Unit *linked, int gpu, int driver) {
    Verdict worst = {0};
    for (size_t i = linked->first; i < binary->count && binary->items[i].first == linked->first; i++) {
        Verdict verdict = binary->items[i].spare ? judge_alone(&binary->items[i], gpu, driver) : (Verdict){0};
        if (verdict.unit && (!worst.unit || verdict.fate > worst.fate))
            worst = verdict;
    }
    return worst;
}

// A device link gives only cubins, and only for GPUs that all of its input serves.
static bool may_be_device_link(const Binary *binary, const Unit *unit) {
    for (size_t i = 0; i < unit->fatbin.codes.count; i++) {
        const Target *code = &unit->fatbin.codes.items[i];
        if (unit->relocatable || code->kind != CODE_CUBIN)
            return false;
        Verdict input = judge_spares(binary, unit, code->code.number, 0);
        if (!input.unit || fate_fails(input.fate))
            return false;
    }
    return true;
}

static Verdict judge_unit(const Binary *binary, const Unit *unit, int gpu, int driver) {
    Verdict verdict = judge_alone(unit, gpu, driver);
    if (verdict.fate != FATE_NO_CODE || !may_be_device_link(binary, unit))
        return verdict;
    verdict = judge_spares(binary, unit, gpu, driver);
    verdict.fate = verdict.fate == FATE_RUNS ? FATE_JIT : verdict.fate;
    return verdict;
}

Verdict binary_judge(const Binary *binary, int gpu, int driver) {
    Verdict worst = {0};
    size_t judged = 0, failing = 0;
    for (size_t i = 0; i < binary->count; i++) {
        if (binary->items[i].spare || binary->items[i].fatbin.empty)
            continue;
        Verdict verdict = judge_unit(binary, &binary->items[i], gpu, driver);
        judged++;
        failing += fate_fails(verdict.fate);
        if (!worst.unit || verdict.fate > worst.fate)
            worst = verdict;
    }
    worst.judged = judged;
    worst.failing = failing;
    return worst;
}
