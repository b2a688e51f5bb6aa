// The rules' edits to the shadow's headers.
#include "shadow/shadow.h"

#include "base/path.h"
#include "config/embedded.h"
#include "shadow/forwarders.h"
#include "shadow/guard.h"

#include <string.h>

enum { HEADER_BYTES = 64 << 20 };

static const char blanks[] = " \t\r\n";

typedef struct {
    const char *include;
    const Toolkit *toolkit;
} Editor;

typedef struct {
    const char *end, *gap, *gap_end;
} Match;

TextList shadow_system_folders(const Toolkit *toolkit) {
    return LIST(path_join(toolkit->root, "include"), "/usr/local/include", "/usr/include/x86_64-linux-gnu",
                "/usr/include/aarch64-linux-gnu", "/usr/include");
}

const char *shadow_rule_headers(const Rule *rule) {
    return path_join(path_parent(rule->file), "include");
}

// A shadow's folders are its own, so no write reaches the real toolkit.
static bool open_way_to(const Editor *editor, const char *file) {
    return os_make_folders(path_parent(path_join(editor->include, file)));
}

static bool write_header(const Editor *editor, const char *file, const char *bytes, size_t size) {
    return open_way_to(editor, file) && os_write_file(path_join(editor->include, file), bytes, size, false);
}

static bool match_at(const char *text, const char *pattern, Match *match) {
    while (*pattern) {
        if (text_starts(pattern, "{}")) {
            match->gap = text;
            for (; *text && *text != '\n'; text++) {
                match->gap_end = text;
                if (match_at(text, pattern + 2, match))
                    return true;
            }
            return false;
        }
        bool blank = strchr(blanks, *pattern) != NULL;
        if (blank ? !strspn(text, blanks) : *text != *pattern)
            return false;
        text += blank ? strspn(text, blanks) : 1;
        pattern += blank ? strspn(pattern, blanks) : 1;
    }
    match->end = text;
    return true;
}

static void add_replacement(Buffer *out, const char *with, const Match *match) {
    for (; *with; with++) {
        if (match->gap && text_starts(with, "{}")) {
            buffer_add(out, match->gap, (size_t)(match->gap_end - match->gap));
            with++;
        } else {
            buffer_add_char(out, *with);
        }
    }
}

static void add_replaced(Buffer *out, const char *text, const HeaderEdit *edit) {
    const char *at = edit->after ? strstr(text, edit->after) : text;
    for (at = at && edit->after ? at + strlen(edit->after) : at; at && *at;) {
        Match match = {0};
        if (!match_at(at, edit->find, &match) || match.end == at) {
            at++;
            continue;
        }
        buffer_add(out, text, (size_t)(at - text));
        add_replacement(out, edit->with, &match);
        text = match.end;
        at = edit->after ? NULL : text;
    }
    buffer_add_text(out, text);
}

static const char *find_in_system(const Editor *editor, const char *file) {
    TextList folders = shadow_system_folders(editor->toolkit);
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = path_join(folders.items[i], file);
        if (os_file_info(path).kind == FILE_REGULAR)
            return path;
    }
    return NULL;
}

// A header that belongs to another toolkit, linked into the system's folders, is not this one's to stand for.
static const char *find_outside_toolkits(const Editor *editor, const char *file) {
    const char *path = find_in_system(editor, file);
    return path && os_file_info(path_join(path_parent(os_real_path(path)), "crt")).kind != FILE_FOLDER ? path : NULL;
}

static void add_copied_lines(Buffer *out, const Editor *editor, const HeaderEdit *edit) {
    Buffer other = {0};
    const char *elsewhere = find_in_system(editor, edit->copy_from);
    if (os_read_file(path_join(editor->include, edit->copy_from), HEADER_BYTES, &other) != READ_DONE && elsewhere)
        os_read_file(elsewhere, HEADER_BYTES, &other);
    TextList lines = text_split(buffer_text(&other), "\r\n");
    for (size_t i = 0; i < lines.count; i++)
        if (strstr(lines.items[i], edit->find))
            buffer_format(out, "\n#if 0\n%s\n#endif\n", lines.items[i]);
}

// The header as it is now, or one that stands for the system's. False if there is neither.
static bool read_header(const Editor *editor, const HeaderEdit *edit, Buffer *text) {
    if (os_read_file(path_join(editor->include, edit->file), HEADER_BYTES, text) == READ_DONE)
        return true;
    const char *elsewhere = edit->with ? NULL : find_outside_toolkits(editor, edit->file);
    if (!elsewhere)
        return false;
    buffer_format(
        text,
        "#pragma GCC system_header\n#if __has_include_next(<%s>)\n#include_next <%s>\n#else\n#include \"%s\"\n#endif\n",
        edit->file, edit->file, elsewhere);
    return true;
}

static bool edit_text(const Editor *editor, const HeaderEdit *edit) {
    Buffer text = {0}, edited = {0}, forwarders = {0};
    if (!read_header(editor, edit, &text))
        return true;
    if (edit->for_each && !forwarders_write(&forwarders, &text, edit)) {
        buffer_free(&text);
        return true;
    }
    // Text outside a header's guard would make gcc read all of it again at each #include.
    bool adds = edit->prepend || edit->append || edit->copy_from;
    const char *guard = adds ? guard_macro(buffer_text(&text), text.size) : NULL;
    if (guard)
        buffer_format(&edited, "#ifndef %s\n", guard);
    if (edit->prepend)
        buffer_format(&edited, "%s\n", edit->prepend);
    // This keeps diagnostics and __LINE__ as they were.
    if (guard || edit->prepend)
        buffer_add_text(&edited, "#line 1\n");
    if (edit->with)
        add_replaced(&edited, buffer_text(&text), edit);
    else
        buffer_add_text(&edited, buffer_text(&text));
    if (edit->copy_from)
        add_copied_lines(&edited, editor, edit);
    if (edit->append)
        buffer_format(&edited, "\n%s\n", edit->for_each ? forwarders.data : edit->append);
    if (guard)
        buffer_add_text(&edited, "\n#endif\n");
    bool done = text_equal(buffer_text(&edited), buffer_text(&text)) ||
                write_header(editor, edit->file, edited.data, edited.size);
    buffer_free(&text);
    buffer_free(&edited);
    buffer_free(&forwarders);
    return done;
}

static bool provide(const Editor *editor, const Rule *rule, const HeaderEdit *edit) {
    Buffer own = {0};
    if (rule->file &&
        os_read_file(path_join(shadow_rule_headers(rule), edit->provide), HEADER_BYTES, &own) == READ_DONE)
        return write_header(editor, edit->file, own.data, own.size);
    for (const EmbeddedFile *file = embedded_headers; file->name; file++)
        if (text_equal(file->name, edit->provide))
            return write_header(editor, edit->file, file->bytes, file->size);
    return true;
}

static bool make_link(const Editor *editor, const HeaderEdit *edit) {
    bool inside = os_file_info(path_join(editor->include, edit->link)).kind != FILE_MISSING;
    const char *target = inside ? edit->link : find_outside_toolkits(editor, edit->link);
    if (!target)
        return true;
    for (const char *at = edit->file; inside && (at = strchr(at, '/')); at++)
        target = path_join("..", target);
    return open_way_to(editor, edit->file) && os_make_link(target, path_join(editor->include, edit->file));
}

static TextList headers_like(const char *folder, const char *pattern) {
    TextList names = os_list_folder(folder), like = {0};
    for (size_t i = 0; i < names.count; i++)
        if (text_matches(names.items[i], pattern))
            list_add(&like, names.items[i]);
    return like;
}

// A library's headers include each other by bare names, so those of one that only the system has are all copied.
static bool copy_from_system(const Editor *editor, const char *pattern) {
    TextList folders = shadow_system_folders(editor->toolkit), names = {0};
    for (size_t i = 0; !names.count && i < folders.count; i++)
        names = headers_like(folders.items[i], pattern);
    bool done = true;
    for (size_t i = 0; done && i < names.count; i++) {
        const char *path = find_outside_toolkits(editor, names.items[i]);
        Buffer text = {0};
        if (path && os_read_file(path, HEADER_BYTES, &text) == READ_DONE)
            done = write_header(editor, names.items[i], text.data, text.size);
        buffer_free(&text);
    }
    return done;
}

static bool edit_each_header(const Editor *editor, const HeaderEdit *edit) {
    bool done = headers_like(editor->include, edit->file).count || copy_from_system(editor, edit->file);
    TextList names = headers_like(editor->include, edit->file);
    HeaderEdit one = *edit;
    for (size_t i = 0; done && i < names.count; i++) {
        one.file = names.items[i];
        done = edit_text(editor, &one);
    }
    return done;
}

static bool apply(const Editor *editor, const Rule *rule, const HeaderEdit *edit) {
    if (edit->for_each)
        return edit_each_header(editor, edit);
    if (!edit->provide && !edit->link)
        return edit_text(editor, edit);
    if (os_file_info(path_join(editor->include, edit->file)).kind != FILE_MISSING)
        return true;
    return edit->provide ? provide(editor, rule, edit) : make_link(editor, edit);
}

static bool forward_linked_folders(const char *include, const RuleSet *rules) {
    bool done = true;
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        for (size_t j = 0; done && rule->state->active && j < rule->headers.count; j++) {
            const HeaderEdit *edit = &rule->headers.items[j];
            done = !edit->link || text_starts(edit->file, "nvcc_shim/") ||
                   shadow_forward_folder(include, edit->file, edit->link);
        }
    }
    return done;
}

bool shadow_edit_headers(const char *include, const Toolkit *toolkit, const RuleSet *rules) {
    Editor editor = {include, toolkit};
    bool done = true;
    for (const EmbeddedFile *file = embedded_headers; done && file->name; file++)
        if (text_starts(file->name, "nvcc_shim/"))
            done = write_header(&editor, file->name, file->bytes, file->size);
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        for (size_t j = 0; done && rule->state->active && j < rule->headers.count; j++)
            done = apply(&editor, rule, &rule->headers.items[j]);
    }
    return done && shadow_copy_includers(include) && forward_linked_folders(include, rules);
}

static bool copy_headers(const char *from, const char *to, const char *pattern) {
    TextList names = headers_like(from, pattern);
    bool done = os_make_folders(to);
    for (size_t i = 0; done && i < names.count; i++) {
        Buffer text = {0}, before = {0};
        const char *copy = path_join(to, names.items[i]);
        os_read_file(copy, HEADER_BYTES, &before);
        // A header that is written again would make every object that depends on it stale.
        if (os_read_file(path_join(from, names.items[i]), HEADER_BYTES, &text) == READ_DONE &&
            !text_equal(buffer_text(&text), buffer_text(&before)))
            done = os_write_file(copy, text.data, text.size, false);
        buffer_free(&text);
        buffer_free(&before);
    }
    return done;
}

// The copy lies beside the shadow, since a refresh replaces all that is inside.
const char *shadow_edit_library(const char *root, const char *folder, const char *stem, const Toolkit *toolkit,
                                const RuleSet *rules) {
    const char *pattern = text_format("%s*.h", stem);
    const char *copy = text_format("%s-libraries/%s-%08x", root, stem, (unsigned)text_hash(0, folder, strlen(folder)));
    Editor editor = {os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-library-")), toolkit};
    bool done = editor.include && copy_headers(folder, editor.include, pattern);
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        for (size_t j = 0; done && rule->state->active && j < rule->headers.count; j++)
            done = !text_starts(rule->headers.items[j].file, stem) || apply(&editor, rule, &rule->headers.items[j]);
    }
    done = done && copy_headers(editor.include, copy, pattern);
    if (editor.include)
        os_remove(editor.include);
    return done ? copy : NULL;
}

// Releases differ, so a rule may have several edits of which one is meant to fit.
TextList shadow_rules_without_effect(const Toolkit *toolkit, const RuleSet *rules) {
    TextList ids = {0};
    for (size_t i = 0; toolkit->include && i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        bool sought = false, found = false;
        for (size_t j = 0; rule->state->active && !found && j < rule->headers.count; j++) {
            const HeaderEdit *edit = &rule->headers.items[j];
            Buffer text = {0}, edited = {0};
            if (edit->with && os_read_file(path_join(toolkit->include, edit->file), HEADER_BYTES, &text) == READ_DONE &&
                text.size) {
                add_replaced(&edited, buffer_text(&text), edit);
                sought = true;
                found = !text_equal(buffer_text(&edited), buffer_text(&text));
            }
            buffer_free(&text);
            buffer_free(&edited);
        }
        if (sought && !found)
            list_add(&ids, rule->id);
    }
    return ids;
}
