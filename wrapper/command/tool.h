// The compilers that the shim stands in for. They share the parser, the rules, the planner and the driver.
#ifndef COMMAND_TOOL_H
#define COMMAND_TOOL_H

#include "base/text.h"
#include "command/options.h"

typedef struct {
    const char *name;                               // as rules spell it
    const Option *options;                          // up to a NULL name
    const char *prepend_variable, *append_variable; // hold more arguments; NULL if it has none
    TextList (*split_options_file)(const char *text);
    TextList (*from_nvcc)(const TextList *words); // rules write their arguments as for nvcc
} Tool;

extern const Tool tool_nvcc, tool_gcc;

// The tool that a program of this name is. Any name that no other tool has is nvcc's.
const Tool *tool_for_program(const char *program);

// NULL if there is none.
const Tool *tool_named(const char *name);

#endif
