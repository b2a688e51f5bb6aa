#include "command/command.h"

#include "base/memory.h"

#include <string.h>

Command command_copy(const Command *command) {
    Command copy = *command;
    copy.items = NULL;
    copy.count = 0;
    for (size_t i = 0; i < command->count; i++)
        *APPEND(&copy) = command->items[i];
    return copy;
}

void argument_drop(Argument *argument) {
    argument->words = (TextList){0};
    argument->edited = true;
}

void argument_set_value(Argument *argument, const char *value) {
    const char *first = argument->words.items[0];
    if (argument->words.count > 1) {
        argument->words = LIST(first, value);
    } else {
        int spelling = (int)(strlen(first) - (argument->value ? strlen(argument->value) : 0));
        bool joined = !argument->name || first[spelling - 1] == '=' ||
                      (spelling == 2 && argument->option && (argument->option->traits & OPTION_GLUED));
        argument->words = LIST(text_format("%.*s%s%s", spelling, first, joined ? "" : "=", value));
    }
    argument->value = value;
    argument->edited = true;
}

void argument_rename(Argument *argument, const char *name) {
    argument->option = option_find(name, strlen(name));
    argument->name = argument->option ? argument->option->name : name;
    argument->words = LIST(argument->value ? text_format("%s=%s", name, argument->value) : name);
    argument->edited = true;
}

void command_drop_all(Command *command, const char *name) {
    for (size_t i = 0; i < command->count; i++)
        if (argument_is(&command->items[i], name))
            argument_drop(&command->items[i]);
}

static bool already_given(const Command *command, const Argument *wanted) {
    bool holds_one = wanted->option && (wanted->option->traits & OPTION_VALUE);
    for (size_t i = 0; wanted->name && i < command->count; i++) {
        const Argument *argument = &command->items[i];
        if (argument_is(argument, wanted->name) && (holds_one || text_equal(argument->value, wanted->value)))
            return true;
    }
    return false;
}

bool command_add(Command *command, const TextList *words) {
    Command more = command_parse(&(CommandLine){.argv = *words}, &(TextList){0});
    size_t before = command->count;
    for (size_t i = 0; i < more.count; i++) {
        if (more.items[i].file_end || already_given(command, &more.items[i]))
            continue;
        more.items[i].edited = true;
        *APPEND(command) = more.items[i];
    }
    return command->count > before;
}
