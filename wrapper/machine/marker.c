#include "machine/marker.h"

#include "base/path.h"
#include "os/os.h"

#include <string.h>

enum { MARKER_BYTES = 16384 };
enum { HEADING_LINE, NVCC_LINE, VARIANT_LINE, STAMP_LINE };

static const char marker_name[] = ".nvcc-shim-shadow";
static const char heading[] = "nvcc-shim shadow, format ";

bool marker_read(const char *root, Marker *marker) {
    Buffer contents = {0};
    os_read_file(path_join(root, marker_name), MARKER_BYTES, &contents);
    TextList lines = text_split(buffer_text(&contents), "\r\n");
    if (lines.count <= NVCC_LINE || !text_starts(lines.items[HEADING_LINE], heading))
        return false;
    *marker = (Marker){lines.items[NVCC_LINE], lines.count > VARIANT_LINE ? lines.items[VARIANT_LINE] : "",
                       lines.count > STAMP_LINE ? lines.items[STAMP_LINE] : ""};
    return true;
}

bool marker_write(const char *root, const Marker *marker) {
    const char *text = text_format("%s1\n%s\n%s\n%s\n", heading, marker->nvcc, marker->variant, marker->stamp);
    return os_write_file_in_place(path_join(root, marker_name), text, strlen(text));
}

bool marker_covers(const char *program) {
    const char *real = os_real_path(program);
    Marker marker;
    return real && marker_read(path_parent(path_parent(real)), &marker);
}

const char *marker_own_root(void) {
    return path_parent(path_parent(os_own_path()));
}
