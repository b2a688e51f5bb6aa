#include "plan/wordings.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

// A name stands between `before` and `after`. GNU's tools put it between `start` and `end`.
typedef struct {
    const char *before, *after, *start, *end;
} Wording;

static const Wording wordings[] = {
    {"use of undeclared identifier '", "'", "'", "' was not declared in this scope"},
    {"call to undeclared function '", "'", "implicit declaration of function '", "'"},
    {"no member named '", "' in namespace 'std'", "'", "' is not a member of 'std'"},
    {"no member named '", "' in namespace 'thrust'", "'", "' is not a member of 'thrust'"},
    {"no member named '", "' in the global namespace", "'", "' was not declared in this scope"},
    {"no template named '", "' in namespace 'std'", "'", "' in namespace 'std' does not name a template type"},
    {"no template named '", "' in namespace 'thrust'", "'", "' in namespace 'thrust' does not name a template type"},
    {"no type named '", "' in namespace 'std'", "'", "' in namespace 'std' does not name a type"},
    {"unknown type name '", "'", "'", "' does not name a type"},
    {"implicit instantiation of undefined template '", "'", "'", "' has incomplete type"},
    {"call to '", "' is ambiguous", "call of overloaded '", "()' is ambiguous"},
    {"no matching function for call to '", "'", "no matching function for call to '", "('"},
    {"'", "' file not found", "", ": No such file or directory"},
    {"unable to find library -l", "", "cannot find -l", ": No such file or directory"},
    {"library not found: ", "", "cannot find -l", ": No such file or directory"},
    // Before binutils 2.37, ld gave no cause.
    {"cannot find -l", "", "cannot find -l", ": No such file or directory"},
    {"undefined symbol: ", "", "undefined reference to `", "'"},
};

const char *wordings_as_gnu(const char *line) {
    for (size_t i = 0; i < COUNT_OF(wordings); i++) {
        const Wording *wording = &wordings[i];
        const char *before = strstr(line, wording->before), *name = before ? before + strlen(wording->before) : "";
        const char *after = *wording->after ? strchr(name, '\'') : strstr(name, ": ") ? NULL : name + strlen(name);
        if (before && after && text_starts(after, wording->after))
            return text_format("%.*s%s%.*s%s", (int)(before - line), line, wording->start, (int)(after - name), name,
                               wording->end);
    }
    return NULL;
}
