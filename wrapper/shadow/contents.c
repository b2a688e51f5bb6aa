// What a shadow holds and what it was copied from, so that damage and stale copies show.
#include "shadow/shadow.h"

#include "base/path.h"
#include "os/builds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_BYTES = 16 << 20, WATCHED_DEPTH = 2 };
enum { SOURCES_STATE, SOURCES, FOLDERS_STATE, FOLDERS, WATCH_LINES };

// Each line is a mark, a space and a path. The mark is a file's size, "-" for a link, or "/" for the folder that holds
// the links after it. A real folder that is mirrored has "=" and its time.
static const char contents_name[] = ".nvcc-shim-contents";
// What each call looks at: the real headers that were copied, the real folders of headers and libraries, and the
// folders whose time shows a removal.
static const char watch_name[] = ".nvcc-shim-watch";
static const char between_names[] = "\t";
// Whole seconds survive an archive, and no later change can fall on this one.
static const int64_t folder_time = INT64_C(946684800) * 1000000000;

typedef struct {
    const char *root, *real_include;
    Buffer contents;
    TextList sources, upper_folders, folders;
} Survey;

static void note_source(Survey *survey, const char *name) {
    const char *header = text_starts(name, "include/") ? name + strlen("include/") : NULL;
    if (header && survey->real_include && os_file_info(path_join(survey->real_include, header)).kind != FILE_MISSING)
        list_add(&survey->sources, header);
}

static void survey_folder(Survey *survey, const char *folder, int depth) {
    TextList names = os_list_folder(path_join(survey->root, folder)), folders = {0};
    list_add(&survey->folders, folder);
    if (depth <= WATCHED_DEPTH)
        list_add(&survey->upper_folders, folder);
    buffer_format(&survey->contents, "/ %s\n", folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = depth ? path_join(folder, names.items[i]) : names.items[i];
        const char *path = path_join(survey->root, name);
        if (names.items[i][0] == '.' || strpbrk(name, "\t\n"))
            continue;
        if (os_is_link(path)) {
            buffer_format(&survey->contents, "- %s\n", name);
            continue;
        }
        FileInfo info = os_file_info(path);
        if (info.kind == FILE_FOLDER) {
            list_add(&folders, name);
            continue;
        }
        note_source(survey, name);
        buffer_format(&survey->contents, "%" PRIu64 " %s\n", info.size, name);
    }
    for (size_t i = 0; i < folders.count; i++)
        survey_folder(survey, folders.items[i], depth + 1);
}

// A library or header that is added to the toolkit must appear in the shadow.
static void survey_real_folders(Survey *survey, const Mirrored *mirrored) {
    for (size_t i = 0; i < mirrored->reals.count; i++) {
        const char *real = mirrored->reals.items[i], *name = mirrored->names.items[i];
        if (strpbrk(real, "\t\n"))
            continue;
        buffer_format(&survey->contents, "=%" PRId64 " %s\n", os_file_info(real).modified, real);
        if (text_equal(name, "lib64") || text_equal(name, "lib"))
            list_add(&survey->sources, real);
    }
}

static const char *state_of(const char *folder, const TextList *names, bool folders) {
    return text_format("%016" PRIx64, folder ? os_hash_states(folder, names, !folders) : 0);
}

bool shadow_record_contents(const char *root, const Toolkit *toolkit, const Mirrored *mirrored) {
    Survey survey = {root, toolkit->include, .sources = LIST(".")};
    const char *watch = path_join(root, watch_name);
    survey_folder(&survey, ".", 0);
    survey_real_folders(&survey, mirrored);
    if (!os_write_file_in_place(path_join(root, contents_name), survey.contents.data, survey.contents.size) ||
        !os_write_file_in_place(watch, "", 0))
        return false;
    for (size_t i = 0; i < survey.folders.count; i++)
        os_set_modified(path_join(root, survey.folders.items[i]), folder_time);
    const char *text =
        text_format("%s\n%s\n%s\n%s\n", state_of(toolkit->include, &survey.sources, false),
                    list_join(&survey.sources, between_names), state_of(root, &survey.upper_folders, true),
                    list_join(&survey.upper_folders, between_names));
    return os_write_file_in_place(watch, text, strlen(text));
}

static TextList read_lines(const char *root, const char *name) {
    Buffer text = {0};
    os_read_file(path_join(root, name), LIST_BYTES, &text);
    return text_split(buffer_text(&text), "\n");
}

// The links of a folder that has kept its time are all there, which spares a look at thousands.
static bool is_whole(const char *root) {
    TextList lines = read_lines(root, contents_name);
    bool untouched = false, whole = lines.count > 0;
    for (size_t i = 0; whole && i < lines.count; i++) {
        const char *line = lines.items[i], *space = strchr(line, ' ');
        if (*line == '-') {
            whole = space && (untouched || os_is_link(path_join(root, space + 1)));
            continue;
        }
        FileInfo info = space ? os_file_info(path_join(root, space + 1)) : (FileInfo){0};
        if (*line == '/')
            untouched = info.modified == folder_time;
        else if (*line == '=')
            whole = info.modified == strtoll(line + 1, NULL, 10);
        else
            whole = info.kind == FILE_REGULAR && info.size == strtoull(line, NULL, 10);
    }
    return whole;
}

bool shadow_contents_hold(const char *root, const Toolkit *toolkit, bool thorough) {
    TextList lines = read_lines(root, watch_name);
    if (lines.count != WATCH_LINES)
        return false;
    TextList sources = text_split(lines.items[SOURCES], between_names);
    TextList folders = text_split(lines.items[FOLDERS], between_names);
    return text_equal(lines.items[SOURCES_STATE], state_of(toolkit->include, &sources, false)) &&
           ((!thorough && text_equal(lines.items[FOLDERS_STATE], state_of(root, &folders, true))) || is_whole(root));
}
