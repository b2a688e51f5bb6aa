#include "observe/objects.h"

#include "base/memory.h"
#include "observe/fatbin.h"
#include "os/os.h"

static const char relocatable_section[] = "__nv_relfatbin";

static void read_object(DeviceObjects *objects, const char *path, Member member) {
    if (!text_find(member.bytes.start, member.bytes.size, relocatable_section, sizeof relocatable_section))
        return;
    DeviceObject object = {.file = path, .in_archive = member.name != NULL};
    for (Fatbin fatbin; fatbin_next(&member.bytes, &fatbin);)
        for (size_t i = 0; i < fatbin.codes.count; i++)
            target_list_add_new(&object.codes, fatbin.codes.items[i]);
    if (object.codes.count)
        *APPEND(objects) = object;
}

void objects_read_bytes(DeviceObjects *objects, const char *path, const char *bytes, size_t size) {
    Members members = fatbin_members((Bytes){bytes, size});
    for (size_t i = 0; i < members.count; i++)
        read_object(objects, path, members.items[i]);
}

void objects_read(DeviceObjects *objects, const char *path) {
    size_t size = 0;
    const char *bytes = os_map_file(path, &size);
    if (bytes) {
        objects_read_bytes(objects, path, bytes, size);
        os_unmap_file(bytes, size);
    }
}
