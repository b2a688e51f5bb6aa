#include "apply/cubin.h"

#include "base/memory.h"

#include <string.h>

// Places in a 64-bit ELF file's header, and in that of a section.
enum { ABI_VERSION_AT = 8, SECTIONS_AT = 40, FLAGS_AT = 48, SECTION_COUNT_AT = 60, NAMES_INDEX_AT = 62 };
enum { SECTION_HEADER = 64, NAME_AT = 0, OFFSET_AT = 24, SIZE_AT = 32 };

typedef struct {
    const char *name;
    size_t start, size;
} Section;

typedef struct {
    Section *items;
    size_t count;
} Sections;

static Bytes contents_of(Bytes file, Bytes header) {
    return bytes_part(file, bytes_number(header, OFFSET_AT, 8), bytes_number(header, SIZE_AT, 8));
}

static Sections sections_of(const Buffer *cubin) {
    Bytes file = {buffer_text(cubin), cubin->size};
    Bytes headers =
        bytes_part(file, bytes_number(file, SECTIONS_AT, 8), SECTION_HEADER * bytes_number(file, SECTION_COUNT_AT, 2));
    Bytes names =
        contents_of(file, bytes_part(headers, SECTION_HEADER * bytes_number(file, NAMES_INDEX_AT, 2), SECTION_HEADER));
    Sections sections = {0};
    for (size_t at = 0; at < headers.size; at += SECTION_HEADER) {
        Bytes header = bytes_part(headers, at, SECTION_HEADER), contents = contents_of(file, header);
        size_t name = bytes_number(header, NAME_AT, 4);
        if (name < names.size && contents.size)
            *APPEND(&sections) =
                (Section){text_copy(names.start + name, strnlen(names.start + name, names.size - name)),
                          (size_t)(contents.start - file.start), contents.size};
    }
    return sections;
}

// The result is the NOP that nvlink writes when it links code for less than 7.0.
static bool remove_yield(unsigned char *instruction) {
    enum { YIELD = 0x46, NOP = 0x18, GROUP = 9 };
    if (instruction[0] != YIELD || (instruction[1] & 0x0F) != GROUP)
        return false;
    instruction[0] = NOP;
    instruction[10] &= 0x7F; // These are bits 87 to 90, which hold the predicate.
    instruction[11] &= 0xF8;
    return true;
}

TextList cubin_remove_yields(Buffer *cubin, const TextList *functions) {
    enum { INSTRUCTION_BYTES = 16 };
    static const char prefix[] = ".text.";
    Sections sections = sections_of(cubin);
    TextList changed = {0};
    for (size_t i = 0; i < sections.count; i++) {
        const Section *section = &sections.items[i];
        const char *function = text_starts(section->name, prefix) ? section->name + strlen(prefix) : NULL;
        if (!function || (functions && !list_has(functions, function)))
            continue;
        bool found = false;
        for (size_t at = 0; at + INSTRUCTION_BYTES <= section->size; at += INSTRUCTION_BYTES)
            found |= remove_yield((unsigned char *)cubin->data + section->start + at);
        if (found)
            list_add(&changed, function);
    }
    return changed;
}

bool cubin_has_second_form(const Buffer *cubin) {
    Sections sections = sections_of(cubin);
    for (size_t i = 0; i < sections.count; i++)
        if (text_starts(sections.items[i].name, ".nv.capmerc"))
            return true;
    return false;
}

// Up to ABI version 7 it is the third byte of the flags. Since then it is in a note, after the note's own version.
void cubin_set_virtual_architecture(Buffer *cubin, int number) {
    enum { LAST_ABI_WITH_FLAG = 7, IN_NOTE_AT = 26 };
    Sections sections = sections_of(cubin);
    if (sections.count && cubin->data[ABI_VERSION_AT] <= LAST_ABI_WITH_FLAG)
        cubin->data[FLAGS_AT + 2] = (char)number;
    for (size_t i = 0; i < sections.count; i++)
        if (text_equal(sections.items[i].name, ".note.nv.cuinfo") && sections.items[i].size > IN_NOTE_AT)
            cubin->data[sections.items[i].start + IN_NOTE_AT] = (char)number;
}
