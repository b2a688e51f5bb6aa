// Architectures, and the device code that a command asks for.
#ifndef COMMAND_ARCH_H
#define COMMAND_ARCH_H

#include "command/command.h"

// Volta, the first GPU whose warps do not run in lockstep.
enum { ARCH_VOLTA = 70 };

typedef struct {
    int number;  // 86 for compute capability 8.6
    char suffix; // 'a', 'f' or 0
} Arch;

typedef struct {
    Arch *items;
    size_t count;
} ArchList;

typedef enum { CODE_CUBIN, CODE_PTX, CODE_LTO } CodeKind;

// One piece of device code: `code`, compiled from the virtual architecture `from`.
typedef struct {
    Arch from;
    Arch code;
    CodeKind kind;
    int asked;       // the virtual architecture that the user named for it
    size_t argument; // which argument asked for it, plus one; 0 for none
} Target;

typedef struct {
    Target *items;
    size_t count;
} TargetList;

// What -arch, -code and -gencode say, before any toolkit has judged it.
typedef struct {
    TargetList targets;
    bool named;
    bool unreadable;     // a fault that is the user's to mend
    size_t keyword;      // the argument, plus one, that says `all`, `all-major` or `native`
    TextList overridden; // earlier -arch values
    struct {
        size_t *items;
        size_t count;
    } misspelled, nonsense; // arguments, plus one: those whose meaning is clear, and those that name no architecture
} Request;

// Reads sm_86, compute_90a or lto_80.
bool arch_parse(const char *name, Arch *arch, CodeKind *kind);

// Reads a GPU as people write it: 8.6, 86 or sm_86. 0 if it is none of these.
int arch_parse_gpu(const char *text);
const char *arch_name(Arch arch, CodeKind kind);
const char *arch_gpu_name(int gpu);
bool arch_equal(Arch a, Arch b);
bool arch_list_has(const ArchList *list, Arch arch);
void arch_list_add_new(ArchList *list, Arch arch);

// Whether that code runs on the GPU; for PTX, given a driver that can compile it.
bool arch_runs_on(Arch code, CodeKind kind, int gpu);

bool target_list_has(const TargetList *list, const Target *target);
void target_list_add_new(TargetList *list, Target target);
const char *target_gencode(const Target *target);

Request request_read(const Command *command);

#endif
