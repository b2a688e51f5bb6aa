#include "observe/leading_macros.h"

#include <string.h>

typedef struct {
    int depth;
    bool in_source; // and not in what the command line includes
} Position;

// Gives false when the source enters its first system header. A marker is `# LINE "FILE" FLAGS`.
static bool follow_marker(Position *position, const char *marker) {
    const char *flags = strrchr(marker, '"'), *name = strchr(marker, '"');
    if (!flags)
        return true;
    bool enters = text_starts(flags, "\" 1");
    position->depth += enters - text_starts(flags, "\" 2");
    if (!position->depth)
        position->in_source = name[1] != '<' || text_starts(name, "\"<stdin>");
    // clang enters its own <built-in> from the source.
    return !(enters && position->in_source && strstr(flags, " 3") && name[1] != '<');
}

TextList leading_macros(const char *preprocessed, const TextList *names) {
    TextList options = {0};
    Position position = {0};
    int built_in_depth = 0;
    for (const char *at = preprocessed; *at; at += strcspn(at, "\n"), at += *at != '\0') {
        const char *line = *at == '#' ? text_copy(at, strcspn(at, "\r\n")) : "";
        if (text_matches(line, "# *\"<built-in>\" 1*") && !built_in_depth)
            built_in_depth = position.depth + 1;
        if (text_starts(line, "# ") && !follow_marker(&position, line) && !built_in_depth)
            break;
        built_in_depth = position.depth < built_in_depth ? 0 : built_in_depth;
        bool defines = text_starts(line, "#define ");
        const char *start = defines || text_starts(line, "#undef ") ? strchr(line, ' ') + 1 : NULL;
        const char *name = start ? text_copy(start, strcspn(start, " ")) : NULL;
        if (!name || !position.in_source || built_in_depth || !text_matches_any(name, names))
            continue;
        list_add(&options, text_format("-U%s", name));
        if (defines)
            list_add(&options, text_format("-D%s=%s", name, start + strlen(name) + (start[strlen(name)] != '\0')));
    }
    return options;
}
