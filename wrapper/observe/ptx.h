// PTX text as functions and their instructions. It reads what nvcc writes, and takes any other text without harm.
#ifndef OBSERVE_PTX_H
#define OBSERVE_PTX_H

#include "base/text.h"
#include "base/textset.h"

typedef struct {
    const char *guard;  // such as %p1 or !%p1; or NULL
    const char *opcode; // such as ld.global.u32; or the comment that ptx_read was asked to keep
    TextList operands;  // the names and numbers, without punctuation
    const char *callee; // of a call: a function's name, or a register
    bool labelled;      // a branch may lead here
} PtxInstruction;

typedef struct {
    const char *name;
    bool is_kernel;
    bool is_visible; // another file may call it without having a copy of it
    PtxInstruction *items;
    size_t count;
    TextSet labels; // each one's instruction, plus one; -1 if there are several, as in inline PTX
} PtxFunction;

typedef struct {
    PtxFunction *items; // those that have a body
    size_t count;
    TextSet functions; // each one's index, plus one
    TextSet mentioned; // the names in initialisers and operands, other than as a callee
} PtxModule;

// A line comment that is `kept_comment`, such as "// mark", counts as an instruction.
PtxModule ptx_read(const char *text, const char *kept_comment);

// Whether the opcode is `start`, or goes on from it with a dot.
bool ptx_is(const PtxInstruction *instruction, const char *start);

#endif
