#include "command/tool.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/program.h"
#include "command/command.h"
#include "command/words.h"

static TextList as_they_are(const TextList *words) {
    return *words;
}

static TextList for_gcc(const TextList *words) {
    Command command = command_of(&tool_nvcc, *words);
    TextList translated = {0};
    for (size_t i = 0; i < command.count; i++) {
        const Argument *argument = &command.items[i];
        TextList more = argument->words;
        if (argument_is(argument, "-Xcompiler"))
            more = words_from_list(argument->value);
        else if (argument_is(argument, "-Xlinker"))
            more = LIST(text_format("-Wl,%s", argument->value));
        else if (argument_is(argument, "-include") || argument_is(argument, "-isystem"))
            more = LIST(argument->name, argument->value);
        list_extend(&translated, &more);
    }
    return translated;
}

const Tool tool_nvcc = {.name = "nvcc",
                        .options = nvcc_options,
                        .prepend_variable = "NVCC_PREPEND_FLAGS",
                        .append_variable = "NVCC_APPEND_FLAGS",
                        .split_options_file = words_from_options_file,
                        .from_nvcc = as_they_are};

const Tool tool_gcc = {
    .name = "gcc", .options = gcc_options, .split_options_file = words_from_response_file, .from_nvcc = for_gcc};

static const Tool *const tools[] = {&tool_nvcc, &tool_gcc};

const Tool *tool_for_program(const char *program) {
    return program_kind(path_name(program)) == PROGRAM_HOST_COMPILER ? &tool_gcc : &tool_nvcc;
}

const Tool *tool_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        if (text_equal(tools[i]->name, name))
            return tools[i];
    return NULL;
}
