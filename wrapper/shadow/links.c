// The links among the shadow's headers that cannot stay links once the rules' edits are made.
#include "shadow/shadow.h"

#include "base/path.h"
#include "shadow/guard.h"

#include <inttypes.h>
#include <string.h>

enum { HEADER_BYTES = 64 << 20 };

// The names in a header's #include "..." lines.
static TextList quoted_includes(const char *path) {
    Buffer text = {0};
    TextList names = {0};
    os_read_file(path, HEADER_BYTES, &text);
    for (const char *at = buffer_text(&text); (at = strstr(at, "include"));) {
        at += strlen("include");
        at += strspn(at, " \t");
        if (*at == '"')
            list_add(&names, text_copy(at + 1, strcspn(at + 1, "\"\n")));
    }
    buffer_free(&text);
    return names;
}

// The time is kept, so that refreshing a shadow does not make every project build again.
static bool replace_by_copy(const char *link) {
    Buffer contents = {0};
    int64_t modified = os_file_info(link).modified;
    bool done = os_read_file(link, HEADER_BYTES, &contents) != READ_DONE ||
                (os_write_file(link, contents.data, contents.size, false) && os_set_modified(link, modified));
    buffer_free(&contents);
    return done;
}

// A linked header, and a header that it finds beside itself.
typedef struct {
    TextList includers, included;
} Inclusions;

static void add_inclusions(Inclusions *inclusions, const char *folder) {
    TextList names = os_is_link(folder) ? (TextList){0} : os_list_folder(folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(folder, names.items[i]);
        TextList siblings = os_is_link(path) ? quoted_includes(path) : (TextList){0};
        for (size_t j = 0; j < siblings.count; j++) {
            list_add(&inclusions->includers, path);
            list_add(&inclusions->included, path_join(folder, siblings.items[j]));
        }
    }
}

bool shadow_copy_includers(const char *include) {
    Inclusions inclusions = {0};
    add_inclusions(&inclusions, include);
    add_inclusions(&inclusions, path_join(include, "crt"));
    const char *inside = os_real_path(include);
    for (bool copied = true; copied;) {
        copied = false;
        for (size_t i = 0; i < inclusions.includers.count; i++) {
            const char *includer = inclusions.includers.items[i];
            const char *sibling = os_is_link(includer) ? os_real_path(inclusions.included.items[i]) : NULL;
            if (!sibling || !path_is_within(sibling, inside))
                continue;
            if (!replace_by_copy(includer))
                return false;
            copied |= !os_is_link(includer);
        }
    }
    return true;
}

// Some headers are meant to be read many times. The others get a guard, which spares gcc from opening them again; it
// is set last, so that a forwarder that finds itself further on the path still passes the request on.
static const char *forwarder_text(const char *name, const char *target, const char *contents) {
    const char *body = text_format("#pragma GCC system_header\n#if __has_include_next(<%s>)\n#include_next <%s>\n"
                                   "#else\n#include <%s>\n#endif\n",
                                   name, name, target);
    // Build scripts search these for the version.
    if (strstr(path_name(name), "version"))
        body = text_format("%s#if 0\n%s\n#endif\n", body, contents);
    if (!strstr(contents, "\n#pragma once") && !guard_macro(contents, strlen(contents)))
        return body;
    const char *guard = text_format("NVCC_SHIM_FORWARDED_%016" PRIx64, text_hash(0, name, strlen(name)));
    return text_format("#ifndef %s\n%s#define %s\n#endif\n", guard, body, guard);
}

static bool forward(const char *include, const char *name, const char *target) {
    const char *path = path_join(include, name), *real = path_join(include, target);
    FileInfo info = os_file_info(real);
    if (info.kind == FILE_FOLDER) {
        TextList names = os_list_folder(real);
        bool done = os_make_folders(path);
        for (size_t i = 0; done && i < names.count; i++)
            done = forward(include, path_join(name, names.items[i]), path_join(target, names.items[i]));
        return done;
    }
    Buffer contents = {0};
    os_read_file(real, HEADER_BYTES, &contents);
    const char *text = forwarder_text(name, target, buffer_text(&contents));
    buffer_free(&contents);
    return os_write_file_in_place(path, text, strlen(text)) && os_set_modified(path, info.modified);
}

bool shadow_forward_folder(const char *include, const char *name, const char *target) {
    const char *path = path_join(include, name), *real = os_is_link(path) ? os_real_path(path) : NULL;
    if (!real || os_file_info(real).kind != FILE_FOLDER || !text_equal(real, os_real_path(path_join(include, target))))
        return true;
    os_remove(path);
    return forward(include, name, target);
}
