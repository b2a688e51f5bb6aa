#include "facts/objects.h"

#include "base/memory.h"
#include "os/os.h"

#include <string.h>

// Read here because cuobjdump is an optional package, and would cost a process on every link.
enum { FATBIN_HEADER = 16, ENTRY_HEADER = 48, ENTRY_PTX = 1, ENTRY_CUBIN = 2 };
enum {
    ENTRY_SIZE_AT = 4,
    PAYLOAD_SIZE_AT = 8,
    ARCH_AT = 28,
    FLAGS_AT = 40,
    FLAG_SPECIFIC = 1 << 20,
    FLAG_FAMILY = 1 << 21
};
enum { MEMBER_HEADER = 60, MEMBER_SIZE_AT = 48, MEMBER_SIZE_DIGITS = 10 };

static const char fatbin_start[] = {'\x50', '\xED', '\x55', '\xBA', 1, 0, FATBIN_HEADER, 0};
static const char relocatable_section[] = "__nv_relfatbin";
static const char archive_start[] = "!<arch>\n";

static uint64_t number_at(const char *bytes, size_t size) {
    uint64_t number = 0;
    while (size--)
        number = number << 8 | (unsigned char)bytes[size];
    return number;
}

static void read_entries(TargetList *codes, const char *at, uint64_t size) {
    while (size >= ENTRY_HEADER) {
        uint64_t kind = number_at(at, 2), flags = number_at(at + FLAGS_AT, 8);
        uint64_t header = number_at(at + ENTRY_SIZE_AT, 4), payload = number_at(at + PAYLOAD_SIZE_AT, 8);
        if (header < ENTRY_HEADER || header > size || payload > size - header)
            return;
        Arch arch = {(int)number_at(at + ARCH_AT, 2), (char)(flags & FLAG_SPECIFIC ? 'a'
                                                             : flags & FLAG_FAMILY ? 'f'
                                                                                   : 0)};
        CodeKind code = kind == ENTRY_CUBIN ? CODE_CUBIN : kind == ENTRY_PTX ? CODE_PTX : CODE_LTO;
        target_list_add_new(codes, (Target){.from = arch, .code = arch, .kind = code});
        at += header + payload;
        size -= header + payload;
    }
}

static void read_object(DeviceObjects *objects, DeviceObject object, const char *bytes, size_t size) {
    if (!text_find(bytes, size, relocatable_section, sizeof relocatable_section))
        return;
    const char *end = bytes + size;
    for (const char *at = bytes; (at = text_find(at, (size_t)(end - at), fatbin_start, sizeof fatbin_start));) {
        if (end - at < FATBIN_HEADER)
            break;
        uint64_t length = number_at(at + sizeof fatbin_start, 8);
        at += FATBIN_HEADER;
        if (length <= (uint64_t)(end - at)) {
            read_entries(&object.codes, at, length);
            at += length;
        }
    }
    if (object.codes.count)
        *APPEND(objects) = object;
}

void objects_read_bytes(DeviceObjects *objects, const char *path, const char *bytes, size_t size) {
    size_t at = strlen(archive_start);
    if (size < at || memcmp(bytes, archive_start, at) != 0) {
        read_object(objects, (DeviceObject){.file = path}, bytes, size);
        return;
    }
    while (at + MEMBER_HEADER <= size) {
        size_t length = (size_t)text_number(text_copy(bytes + at + MEMBER_SIZE_AT, MEMBER_SIZE_DIGITS), NULL);
        at += MEMBER_HEADER;
        if (length > size - at)
            return;
        read_object(objects, (DeviceObject){.file = path, .in_archive = true}, bytes + at, length);
        at += length + length % 2;
    }
}

void objects_read(DeviceObjects *objects, const char *path) {
    size_t size = 0;
    const char *bytes = os_map_file(path, &size);
    if (bytes) {
        objects_read_bytes(objects, path, bytes, size);
        os_unmap_file(bytes, size);
    }
}
