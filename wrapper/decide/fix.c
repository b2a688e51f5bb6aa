#include "decide/fix.h"

#include "base/memory.h"
#include "os/os.h"

#include <string.h>

// The tool's own value of the variable follows what the fixes have put first.
static void put_first(TextList *environment, const char *variable, const char *folder) {
    const char *start = text_format("%s=", variable), *before = os_variable(variable);
    for (size_t i = 0; i < environment->count; i++)
        if (text_starts(environment->items[i], start))
            before = environment->items[i] + strlen(start);
    bool has_more = before && *before;
    list_add(environment,
             text_format("%s%s%s%s", start, folder, has_more ? OS_PATH_LIST_SEPARATOR : "", has_more ? before : ""));
}

void fix_apply(const Fix *fix, Command *command, TextList *environment) {
    if (fix->kind == FIX_REMOVE)
        argument_drop(&command->items[fix->argument]);
    else if (fix->kind == FIX_REPLACE)
        command->items[fix->argument] = fix->with;
    else if (fix->kind == FIX_INSERT)
        *APPEND(command) = fix->with;
    else if (fix->kind == FIX_VARIABLE)
        list_add(environment, text_format("%s=%s", fix->from, fix->to));
    else if (fix->kind == FIX_SEARCH_PATH)
        put_first(environment, fix->from, fix->to);
}

static const char *step_words(const Fix *fix) {
    static const char *const words[] = {
        [STEP_CONVERT] = "converted to UTF-8",
        [STEP_ZEROS] = "made the 0 a null pointer, in a copy",
        [STEP_SEAL] = "sealed the object",
        [STEP_ASSEMBLE] = "assembled the PTX on trial",
        [STEP_MEND_KERNEL] = "mended the device code",
        [STEP_CHECK_THRUST_NAMES] = "checked Thrust's names",
    };
    if (fix->step == STEP_DECLARE)
        return text_format("declared %s, in a copy", fix->to);
    return fix->step == STEP_RUN ? text_format("ran %s", list_join(&fix->words, " ")) : words[fix->step];
}

static const char *change_words(const char *from, const char *to) {
    if (!from || !to)
        return text_format(from ? "dropped %s" : "added %s", from ? from : to);
    return text_equal(from, to) ? text_format("kept %s", to) : text_format("%s -> %s", from, to);
}

static const char *action_words(const Fix *fix) {
    switch (fix->kind) {
    case FIX_REMOVE:
        return change_words(list_join(&fix->words, " "), NULL);
    case FIX_REPLACE:
        return fix->with.file_end ? text_format("spelled out %s", fix->with.value)
                                  : change_words(list_join(&fix->words, " "), list_join(&fix->with.words, " "));
    case FIX_INSERT:
        return change_words(NULL, list_join(&fix->with.words, " "));
    case FIX_VARIABLE:
        return text_format("%s=%s", fix->from, fix->to);
    case FIX_SEARCH_PATH:
        return text_format("put %s first in %s", fix->to, fix->from);
    case FIX_STEP:
        return step_words(fix);
    case FIX_HEADERS:
        return "restored in the shadow's headers";
    default:
        return change_words(fix->from, fix->to);
    }
}

const char *fix_words(const Fix *fix) {
    return fix->place ? text_format("%s for %s", action_words(fix), fix->place) : action_words(fix);
}
