#include "cli/doctor.h"

#include "base/memory.h"
#include "base/path.h"

#include <string.h>

static TextList lines_from(TextList arguments) {
    enum { TIME_LIMIT_MS = 60000 };
    Outcome outcome =
        os_run(&(Process){.arguments = arguments, .capture = true, .no_input = true, .time_limit_ms = TIME_LIMIT_MS});
    return text_split(buffer_text(&outcome.out), "\r\n");
}

// Its lines read "ELF file    1: app.1.sm_90.cubin".
Binary doctor_list_images(const char *cuobjdump, const char *path) {
    TextList lines = lines_from(LIST(cuobjdump, "-all", "-lelf", "-lptx", path_join(os_working_folder(), path)));
    Unit unit = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *name = strrchr(path_without_extension(lines.items[i]), '.');
        Target code = {0};
        if (!text_matches(lines.items[i], "??? file *") || !name || !arch_parse(name + 1, &code.code, &code.kind))
            continue;
        code.kind = text_starts(lines.items[i], "PTX") ? CODE_PTX : CODE_CUBIN;
        target_list_add_new(&unit.fatbin.codes, code);
    }
    Binary binary = {0};
    if (unit.fatbin.codes.count)
        *APPEND(&binary) = unit;
    return binary;
}

static TextList demangled(const TextList *symbols) {
    TextList arguments = LIST("c++filt", "--");
    list_extend(&arguments, symbols);
    TextList names = lines_from(arguments);
    return names.count == symbols->count ? names : *symbols;
}

TextList doctor_list_kernels(const char *cuobjdump, const Unit *unit) {
    enum { MOST_NAMED = 5 };
    const Bytes *bytes = &unit->fatbin.bytes;
    TextList lines = {0}, symbols = {0};
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-doctor-"));
    if (!folder)
        return symbols;
    const char *file = path_join(folder, "unit.fatbin");
    if (os_write_file_in_place(file, bytes->start, bytes->size))
        lines = lines_from(LIST(cuobjdump, "-symbols", "-ptx", file));
    os_remove(folder);
    for (size_t i = 0; i < lines.count && symbols.count < MOST_NAMED; i++) {
        TextList words = text_split(lines.items[i], " \t()");
        for (size_t j = 0; j + 1 < words.count; j++)
            if (text_equal(words.items[j], "STO_ENTRY") || text_equal(words.items[j], ".entry"))
                list_add_new(&symbols, words.items[j + 1]);
    }
    return demangled(&symbols);
}
