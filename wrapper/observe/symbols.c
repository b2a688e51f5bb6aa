#include "observe/symbols.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// "ADDRESS FLAGS SECTION<tab>SIZE [.hidden] NAME", with 7 characters of flags.
enum { FLAGS_AT = 17, SECTION_AT = 25 };

Process symbols_lister(const char *file) {
    return (Process){.arguments = LIST("objdump", "-t", "--", file), .capture = true, .no_input = true};
}

ListedSymbols symbols_parse(const char *listing) {
    ListedSymbols symbols = {0};
    TextList lines = text_split(listing, "\n");
    const char *c_source = NULL;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i], *tab = strchr(line, '\t'), *last_space = strrchr(line, ' ');
        if (strstr(line, "file format"))
            c_source = NULL;
        if (!tab || tab - line < SECTION_AT || !last_space)
            continue;
        const char *section = line + SECTION_AT, *name = last_space + 1;
        c_source = text_starts(section, "*ABS*") && text_ends(name, ".c") ? name : c_source;
        if (line[FLAGS_AT] != 'l')
            *APPEND(&symbols) = (ListedSymbol){.name = name,
                                               .section = text_copy(section, (size_t)(tab - section)),
                                               .c_source = c_source,
                                               .size = strtoull(tab + 1, NULL, 16),
                                               .defined = !text_starts(section, "*UND*"),
                                               .strong = line[FLAGS_AT] == 'g'};
    }
    memory_free(lines.items);
    return symbols;
}

ListedSymbols symbols_read(const char *file) {
    Process lister = symbols_lister(file);
    Outcome listing = os_run(&lister);
    ListedSymbols symbols = symbols_parse(buffer_text(&listing.out));
    buffer_free(&listing.out);
    return symbols;
}
