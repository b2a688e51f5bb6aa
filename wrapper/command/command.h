// A compiler's command as typed arguments that remember their spelling and where they came from.
#ifndef COMMAND_COMMAND_H
#define COMMAND_COMMAND_H

#include "command/tool.h"

typedef enum { FROM_PREPEND, FROM_ARGV, FROM_APPEND, ORIGIN_COUNT } Origin;

typedef struct {
    const Option *option; // NULL for an input or an unknown option
    const char *name;     // the table's name; an unknown option's, up to any '='; NULL for an input
    const char *value;    // NULL if it has none; an input's path
    TextList words;       // what nvcc gets for it; none once it is dropped
    Origin origin;
    Origin last_origin; // a value can follow in the next source
    size_t file_end;    // for -optf: the index after the last argument read from its files
    bool in_file;
    bool edited;
    bool leads; // added, and to come before the rest
} Argument;

// In the order in which nvcc stops: the earliest one named wins.
typedef enum {
    PHASE_QUERY,
    PHASE_PREPROCESS,
    PHASE_PTX,
    PHASE_CUBIN,
    PHASE_FATBIN, // -cuda too: all of the device code, and no object
    PHASE_OBJECT,
    PHASE_DEVICE_LINK,
    PHASE_LIBRARY,
    PHASE_LINK,
} Phase;

typedef enum { INPUT_CUDA, INPUT_HOST_SOURCE, INPUT_DEVICE_CODE, INPUT_LINKED } InputKind;

typedef struct {
    const Tool *tool;
    bool all_cxx; // as g++, which takes a .c file for C++
    Argument *items;
    size_t count;
    bool unparsable;     // nvcc will reject it, so it runs unchanged
    const char *refusal; // set when it is past one of the shim's limits
    bool marked_file;    // an options file has a byte-order mark, which nvcc cannot read
} Command;

typedef struct {
    TextList argv; // without the program's name
    const char *prepend, *append;
} CommandLine;

// `takes_value` names options that nvcc once had, and that take the next argument.
Command command_parse(const Tool *tool, const CommandLine *line, const TextList *takes_value);

// The same for the shim's own words.
Command command_of(const Tool *tool, TextList words);

// What nvcc must get. A variable with no edit in it is NULL; an options file with one is spelled out.
CommandLine command_render(const Command *command);

// All the arguments that have none of `traits`, as plain argv. Inputs are left out unless `inputs`.
TextList command_flatten(const Command *command, unsigned traits, bool inputs);

// --- Questions. Dropped arguments do not count. `name` is an option's short name. ---

bool argument_is(const Argument *argument, const char *name);

// Its value, or the items of its list.
TextList argument_items(const Argument *argument);
const Argument *command_last(const Command *command, const char *name);
const char *command_value(const Command *command, const char *name);
TextList command_list(const Command *command, const char *name);

// The words that a list such as -Xcompiler hands to its tool.
TextList command_tool_words(const Command *command, const char *name);
Phase command_phase(const Command *command);
TextList command_inputs(const Command *command, InputKind kind);
TextList command_sources(const Command *command); // CUDA's, then the host's

// The files that a compile or link makes. Without -o, those of the CUDA sources come first.
TextList command_outputs(const Command *command);

// Whether it compiles a source as "c", or as "c++", of which CUDA is a kind.
bool command_compiles(const Command *command, const char *language);
bool command_is_relocatable(const Command *command);

// Whether device code is made from CUDA source or PTX.
bool command_makes_device_code(const Command *command);

// Whether adding the argument would be a repeat, or would override a value that the command has.
bool command_has(const Command *command, const Argument *wanted);

// --- Changes, for a copy. The user's command is changed through decide/fix.h alone. ---

Command command_copy(const Command *command);
void argument_drop(Argument *argument);
void argument_set_value(Argument *argument, const char *value);
void argument_rename(Argument *argument, const Tool *tool, const char *name);
void command_drop_all(Command *command, const char *name);

// Appends those of the arguments that it does not have.
void command_add(Command *command, const TextList *words);

#endif
