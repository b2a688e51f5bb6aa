#include "run/toolkit_path.h"

#include "base/path.h"
#include "base/quote.h"
#include "machine/locate.h"
#include "machine/marker.h"
#include "os/builds.h"
#include "run/build.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const char *letters_of(const char *name) {
    Buffer letters = {0};
    for (; *name; name++)
        if (isalpha((unsigned char)*name))
            buffer_add_char(&letters, (char)tolower((unsigned char)*name));
    return buffer_text(&letters);
}

// Whole names only: CUDA_OBJ_DIR and CUDA_SDK_PATH may be missing too, and are no toolkit.
bool toolkit_path_names_root(const char *name) {
    TextList stems = LIST("cuda", "cudatoolkit", "cudatk", "nvcc", "nvcuda", "nvidiacuda", "cmakecudacompiler");
    TextList places = LIST("", "dir", "path", "home", "root", "rootdir", "rootpath", "base", "basedir", "top", "prefix",
                           "location", "install", "installpath", "installdir");
    const char *letters = letters_of(name);
    for (size_t i = 0; i < stems.count; i++)
        if (text_starts(letters, stems.items[i]) && list_has(&places, letters + strlen(stems.items[i])))
            return true;
    return false;
}

const char *toolkit_path_inside(const char *path) {
    if (!path_is_absolute(path) || (os_file_info(path).kind != FILE_MISSING && !locate_in(path)))
        return NULL;
    TextList parts = text_split(path, "/");
    const char *name = parts.count ? parts.items[parts.count - 1] : "";
    return text_equal(name, "nvcc") ? "/bin/nvcc" : text_equal(name, "bin") ? "/bin" : "";
}

bool toolkit_path_is_shadows(const char *path) {
    Marker marker;
    return marker_read(path, &marker) || marker_read(path_parent(path), &marker) ||
           marker_read(path_parent(path_parent(path)), &marker);
}

const char *toolkit_path_plain(const char *shadow) {
    const char *folder = OS_WINDOWS || quote_is_needless(shadow) ? NULL : os_plain_private_folder();
    if (!folder)
        return shadow;
    const char *link = path_join(folder, text_format("cuda-%016" PRIx64, text_hash(0, shadow, strlen(shadow))));
    return os_make_link(shadow, link) || os_is_link(link) ? link : shadow;
}

const char *toolkit_path_shadow(const char *path) {
    Setup setup;
    return setup_load_for(&setup, path) ? NULL : shadow_provide(&setup.toolkit, &setup.config.rules).root;
}

const char *toolkit_path_redirect(const char *path) {
    const char *inside = toolkit_path_is_shadows(path) ? NULL : toolkit_path_inside(path);
    Setup setup;
    if (!inside || setup_load_for(&setup, path) || !rules_active(&setup.config.rules, RULE_MAKEFILE_TOOLKIT))
        return NULL;
    const char *shadow = shadow_provide(&setup.toolkit, &setup.config.rules).root;
    return shadow && build_note_repair(&setup, RULE_MAKEFILE_TOOLKIT) ? text_format("%s%s", shadow, inside) : NULL;
}
