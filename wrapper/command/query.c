#include "command/command.h"

#include "base/memory.h"
#include "base/path.h"
#include "os/os.h"
#include "command/words.h"

bool argument_is(const Argument *argument, const char *name) {
    return argument->words.count && argument->name &&
           (text_equal(argument->name, name) || (argument->option && text_equal(argument->option->long_name, name)));
}

TextList argument_items(const Argument *argument) {
    bool is_list = argument->option && (argument->option->traits & OPTION_LIST);
    return is_list ? words_from_list(argument->value) : LIST(argument->value);
}

const Argument *command_last(const Command *command, const char *name) {
    for (size_t i = command->count; i-- > 0;)
        if (argument_is(&command->items[i], name))
            return &command->items[i];
    return NULL;
}

const char *command_value(const Command *command, const char *name) {
    const Argument *last = command_last(command, name);
    return last ? last->value : NULL;
}

TextList command_list(const Command *command, const char *name) {
    TextList all = {0};
    for (size_t i = 0; i < command->count; i++) {
        if (!argument_is(&command->items[i], name))
            continue;
        TextList items = argument_items(&command->items[i]);
        list_extend(&all, &items);
    }
    return all;
}

TextList command_tool_words(const Command *command, const char *name) {
    TextList items = command_list(command, name);
    return text_split(list_join(&items, " "), " \t");
}

static Phase phase_of(const Option *option) {
    static const struct {
        const char *name;
        Phase phase;
    } phases[] = {
        {"-M", PHASE_PREPROCESS}, {"-MM", PHASE_PREPROCESS},
        {"-E", PHASE_PREPROCESS}, {"-ptx", PHASE_PTX},
        {"-optix-ir", PHASE_PTX}, {"-ltoir", PHASE_PTX},
        {"-cubin", PHASE_CUBIN},  {"-fatbin", PHASE_FATBIN},
        {"-cuda", PHASE_FATBIN},  {"-c", PHASE_OBJECT},
        {"-dc", PHASE_OBJECT},    {"-dw", PHASE_OBJECT},
        {"-lib", PHASE_LIBRARY},  {"-dlink", PHASE_DEVICE_LINK},
        {"-S", PHASE_OBJECT},     {"-fsyntax-only", PHASE_OBJECT},
    };
    if (option->traits & OPTION_QUERY)
        return PHASE_QUERY;
    for (size_t i = 0; (option->traits & OPTION_PHASE) && i < COUNT_OF(phases); i++)
        if (text_equal(option->name, phases[i].name))
            return phases[i].phase;
    return PHASE_LINK;
}

Phase command_phase(const Command *command) {
    Phase earliest = PHASE_LINK;
    for (size_t i = 0; i < command->count; i++) {
        const Argument *argument = &command->items[i];
        if (argument->option && argument->words.count && phase_of(argument->option) < earliest)
            earliest = phase_of(argument->option);
    }
    // With -dlink, -cubin and -fatbin only choose the form of the linked code.
    bool device_form = earliest == PHASE_CUBIN || earliest == PHASE_FATBIN;
    return device_form && command_last(command, "-dlink") ? PHASE_DEVICE_LINK : earliest;
}

static InputKind kind_of(const Tool *tool, const char *path, const char *language) {
    static const struct {
        const char *extension;
        InputKind kind;
    } kinds[] = {
        {".cu", INPUT_CUDA},         {".c", INPUT_HOST_SOURCE},   {".cc", INPUT_HOST_SOURCE},
        {".cpp", INPUT_HOST_SOURCE}, {".cxx", INPUT_HOST_SOURCE}, {".ptx", INPUT_DEVICE_CODE},
        {".C", INPUT_HOST_SOURCE},   {".c++", INPUT_HOST_SOURCE},
    };
    if (language && !text_equal(language, "none"))
        return text_equal(language, "cu") ? INPUT_CUDA : INPUT_HOST_SOURCE;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_equal(path_extension(path), kinds[i].extension))
            return tool == &tool_nvcc || kinds[i].kind == INPUT_HOST_SOURCE ? kinds[i].kind : INPUT_LINKED;
    return INPUT_LINKED;
}

TextList command_inputs(const Command *command, InputKind kind) {
    const char *language = command_value(command, "-x");
    TextList inputs = {0};
    for (size_t i = 0; i < command->count; i++) {
        const Argument *argument = &command->items[i];
        if (!argument->name && argument->words.count && kind_of(command->tool, argument->value, language) == kind)
            list_add(&inputs, argument->value);
    }
    return inputs;
}

TextList command_sources(const Command *command) {
    TextList sources = command_inputs(command, INPUT_CUDA), host = command_inputs(command, INPUT_HOST_SOURCE);
    list_extend(&sources, &host);
    return sources;
}

bool command_compiles(const Command *command, const char *language) {
    const char *named = command_value(command, "-x");
    TextList sources = command_sources(command);
    for (size_t i = 0; i < sources.count; i++) {
        bool is_c = named ? text_equal(named, "c") : !command->all_cxx && text_ends(sources.items[i], ".c");
        if (is_c == text_equal(language, "c"))
            return true;
    }
    return false;
}

bool command_is_relocatable(const Command *command) {
    return command_last(command, "-dc") || text_equal(command_value(command, "-rdc"), "true");
}

bool command_makes_device_code(const Command *command) {
    return command_inputs(command, INPUT_CUDA).count || command_inputs(command, INPUT_DEVICE_CODE).count;
}

TextList command_outputs(const Command *command) {
    const char *named = command_value(command, "-o"), *folder = command_value(command, "-odir");
    Phase phase = command_phase(command);
    const char *ending = phase == PHASE_PTX      ? ".ptx"
                         : phase == PHASE_CUBIN  ? ".cubin"
                         : phase == PHASE_FATBIN ? ".fatbin"
                                                 : OS_OBJECT_SUFFIX;
    TextList outputs = named ? LIST(named) : phase == PHASE_LINK ? LIST(OS_WINDOWS ? "a.exe" : "a.out") : (TextList){0};
    TextList sources = outputs.count ? (TextList){0} : command_sources(command);
    for (size_t i = 0; i < sources.count; i++)
        list_add(&outputs, text_format("%s%s", path_without_extension(path_name(sources.items[i])), ending));
    for (size_t i = 0; folder && i < outputs.count; i++)
        outputs.items[i] = path_join(folder, outputs.items[i]);
    return outputs;
}
