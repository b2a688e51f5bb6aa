#include "plan/edit.h"

#include "base/memory.h"
#include "os/os.h"

#include <string.h>

// The tool's own value of the variable follows what the edits have put first.
static void put_first(TextList *environment, const char *variable, const char *folder) {
    const char *start = text_format("%s=", variable), *before = os_variable(variable);
    for (size_t i = 0; i < environment->count; i++)
        if (text_starts(environment->items[i], start))
            before = environment->items[i] + strlen(start);
    bool has_more = before && *before;
    list_add(environment,
             text_format("%s%s%s%s", start, folder, has_more ? OS_PATH_LIST_SEPARATOR : "", has_more ? before : ""));
}

void edit_apply(const Edit *edit, Command *command, TextList *environment) {
    if (edit->kind == EDIT_REMOVE)
        argument_drop(&command->items[edit->argument]);
    else if (edit->kind == EDIT_REPLACE)
        command->items[edit->argument] = edit->with;
    else if (edit->kind == EDIT_INSERT)
        *APPEND(command) = edit->with;
    else if (edit->kind == EDIT_VARIABLE)
        list_add(environment, text_format("%s=%s", edit->from, edit->to));
    else if (edit->kind == EDIT_SEARCH_PATH)
        put_first(environment, edit->from, edit->to);
}

static const char *step_words(const Edit *edit) {
    static const char *const words[] = {
        [STEP_CONVERT] = "converted to UTF-8",
        [STEP_ZEROS] = "made the 0 a null pointer, in a copy",
        [STEP_HIDE] = "hid the old names",
        [STEP_SEAL] = "sealed the object",
        [STEP_ASSEMBLE] = "assembled the PTX on trial",
        [STEP_MEND_KERNEL] = "mended the device code",
        [STEP_CHECK_THRUST_NAMES] = "checked Thrust's names",
        [STEP_RETREAT] = "kept a way back",
    };
    if (edit->step == STEP_DECLARE)
        return text_format("declared %s, in a copy", edit->to);
    return edit->step == STEP_RUN ? text_format("ran %s", list_join(&edit->words, " ")) : words[edit->step];
}

static const char *change_words(const char *from, const char *to) {
    if (!from || !to)
        return text_format(from ? "dropped %s" : "added %s", from ? from : to);
    return text_equal(from, to) ? text_format("kept %s", to) : text_format("%s -> %s", from, to);
}

static const char *action_words(const Edit *edit) {
    switch (edit->kind) {
    case EDIT_REMOVE:
        return change_words(list_join(&edit->words, " "), NULL);
    case EDIT_REPLACE:
        return edit->with.file_end ? text_format("spelled out %s", edit->with.value)
                                   : change_words(list_join(&edit->words, " "), list_join(&edit->with.words, " "));
    case EDIT_INSERT:
        return change_words(NULL, list_join(&edit->with.words, " "));
    case EDIT_VARIABLE:
        return text_format("%s=%s", edit->from, edit->to);
    case EDIT_SEARCH_PATH:
        return text_format("put %s first in %s", edit->to, edit->from);
    case EDIT_STEP:
        return step_words(edit);
    case EDIT_HEADERS:
        return "restored in the shadow's headers";
    default:
        return change_words(edit->from, edit->to);
    }
}

const char *edit_words(const Edit *edit) {
    return edit->place ? text_format("%s for %s", action_words(edit), edit->place) : action_words(edit);
}
