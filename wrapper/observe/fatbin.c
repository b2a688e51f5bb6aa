#include "observe/fatbin.h"

#include "base/memory.h"
#include "config/version.h"

#include <string.h>

enum { FATBIN_HEADER = 16, ENTRY_HEADER = 48, ENTRY_PTX = 1, ENTRY_CUBIN = 2 };
enum { ENTRY_SIZE_AT = 4, PAYLOAD_SIZE_AT = 8, MINOR_AT = 24, MAJOR_AT = 26, ARCH_AT = 28, FLAGS_AT = 40 };
enum { UNPACKED_SIZE_AT = 56, FLAG_SPECIFIC = 1 << 20, FLAG_FAMILY = 1 << 21 };
enum { MEMBER_HEADER = 60, MEMBER_NAME_BYTES = 16, MEMBER_SIZE_AT = 48, MEMBER_SIZE_DIGITS = 10 };

static const char fatbin_start[] = {'\x50', '\xED', '\x55', '\xBA', 1, 0, FATBIN_HEADER, 0};
static const char archive_start[] = "!<arch>\n";

static const char *find_text(Bytes bytes, const char *text) {
    return text_find(bytes.start, bytes.size, text, strlen(text));
}

// The first CUDA version with that PTX version. 12.6 brought no new one.
static int release_of_ptx(int major, int minor) {
    if (major < 6)
        return 0;
    if (major == 6)
        return minor < 3 ? VERSION(9, minor) : VERSION(10, minor - 3);
    return VERSION(major + 4, minor + (major == 8 && minor > 5));
}

// Each bound lies between the sizes of a cubin with no function and of one with an empty kernel, from CUDA 11.8
// to 13.2.
static uint64_t largest_empty_cubin(uint64_t arch) {
    return arch >= 100 ? 3400 : arch == 90 ? 2000 : 1700;
}

static void read_cubin(Fatbin *fatbin, Bytes header, Bytes cubin) {
    static const char note[] = "compilation tools, release ";
    uint64_t unpacked = bytes_number(header, UNPACKED_SIZE_AT, 8);
    fatbin->empty = fatbin->empty && (unpacked ? unpacked <= largest_empty_cubin(bytes_number(header, ARCH_AT, 2))
                                               : !find_text(cubin, ".text."));
    const char *found = unpacked || fatbin->built_with ? NULL : find_text(cubin, note);
    Bytes version = found ? bytes_part(cubin, (size_t)(found - cubin.start) + strlen(note), sizeof "13.0") : (Bytes){0};
    if (version.size)
        fatbin->built_with = version_parse(text_copy(version.start, version.size), NULL);
}

static void read_entries(Fatbin *fatbin, Bytes rest) {
    for (;;) {
        Bytes header = bytes_part(rest, 0, bytes_number(rest, ENTRY_SIZE_AT, 4));
        Bytes payload = bytes_part(rest, header.size, bytes_number(header, PAYLOAD_SIZE_AT, 8));
        if (header.size < ENTRY_HEADER || payload.size != bytes_number(header, PAYLOAD_SIZE_AT, 8))
            return;
        uint64_t kind = bytes_number(header, 0, 2), flags = bytes_number(header, FLAGS_AT, 8);
        int suffix = flags & FLAG_SPECIFIC ? 'a' : flags & FLAG_FAMILY ? 'f' : 0;
        Arch arch = {(int)bytes_number(header, ARCH_AT, 2), (char)suffix};
        CodeKind code = kind == ENTRY_CUBIN ? CODE_CUBIN : kind == ENTRY_PTX ? CODE_PTX : CODE_LTO;
        target_list_add_new(&fatbin->codes, (Target){.from = arch, .code = arch, .kind = code});
        if (code == CODE_CUBIN)
            read_cubin(fatbin, header, payload);
        else
            fatbin->empty = false;
        if (code == CODE_PTX)
            fatbin->ptx_needs =
                release_of_ptx((int)bytes_number(header, MAJOR_AT, 1), (int)bytes_number(header, MINOR_AT, 1));
        rest = bytes_part(rest, header.size + payload.size, rest.size - header.size - payload.size);
    }
}

bool fatbin_next(Bytes *rest, Fatbin *fatbin) {
    for (const char *at; (at = text_find(rest->start, rest->size, fatbin_start, sizeof fatbin_start));) {
        Bytes from_here = {at, rest->size - (size_t)(at - rest->start)};
        Bytes entries = bytes_part(from_here, FATBIN_HEADER, bytes_number(from_here, sizeof fatbin_start, 8));
        *fatbin = (Fatbin){.bytes = {at, FATBIN_HEADER + entries.size}, .empty = true};
        read_entries(fatbin, entries);
        *rest = bytes_part(from_here, fatbin->bytes.size, from_here.size - fatbin->bytes.size);
        fatbin->built_with = fatbin->built_with ? fatbin->built_with : fatbin->ptx_needs;
        if (fatbin->codes.count)
            return true;
    }
    return false;
}

// A long name is a slash and its place in the member called //.
static const char *member_name(const char *field, Bytes long_names) {
    enum { LONGEST_NAME = 255 };
    size_t at = field[0] == '/' ? (size_t)text_number(field + 1, NULL) : long_names.size;
    if (at < long_names.size)
        field =
            text_copy(long_names.start + at, long_names.size - at < LONGEST_NAME ? long_names.size - at : LONGEST_NAME);
    return text_copy(field, strcspn(field, "/\n"));
}

Members fatbin_members(Bytes file) {
    Members members = {0};
    size_t at = strlen(archive_start);
    if (file.size < at || memcmp(file.start, archive_start, at) != 0) {
        *APPEND(&members) = (Member){NULL, file};
        return members;
    }
    Bytes long_names = {0};
    while (at + MEMBER_HEADER <= file.size) {
        const char *field = text_copy(file.start + at, MEMBER_NAME_BYTES);
        size_t length = (size_t)text_number(text_copy(file.start + at + MEMBER_SIZE_AT, MEMBER_SIZE_DIGITS), NULL);
        Bytes contents = bytes_part(file, at + MEMBER_HEADER, length);
        if (text_starts(field, "//"))
            long_names = contents;
        else
            *APPEND(&members) = (Member){member_name(field, long_names), contents};
        at += MEMBER_HEADER + length + length % 2;
    }
    return members;
}
