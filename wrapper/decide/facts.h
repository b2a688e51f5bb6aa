// Everything outside the command that a plan depends on.
#ifndef DECIDE_FACTS_H
#define DECIDE_FACTS_H

#include "config/config.h"
#include "decide/age.h"
#include "os/os.h"
#include "decide/findings.h"
#include "decide/machine.h"

typedef struct {
    const char *file;
    bool in_archive;  // so it may not be linked at all
    TargetList codes; // each has `code` and `kind`
} DeviceObject;

typedef struct {
    DeviceObject *items;
    size_t count;
} DeviceObjects;

// A symbol in one of a link's objects, archives or shared libraries.
typedef struct {
    const char *name;
    size_t argument; // that names the file
    const char *file;
    enum { SYMBOL_UNDEFINED, SYMBOL_TENTATIVE, SYMBOL_DEFINED } kind; // tentative: a variable of C that has no value
    uint64_t size;
} Symbol;

typedef struct {
    Symbol *items;
    size_t count;
} Symbols;

// A name that nvcc gets in place of a path that it cannot spell.
typedef struct {
    const char *rule, *path, *name;
    size_t argument; // that holds the path, plus one; 0 for the working folder
} Substitute;

typedef struct {
    Substitute *items;
    size_t count;
    Command command; // with those names, and after its own arguments the folders to search first
} Substitutes;

// It turns on nvcc_shim/device_wait.h.
#define DEVICE_WAIT_OPTION "-DNVCC_SHIM_NO_DEVICE_WAIT"

// Whether a command's kernels can do without their cudaDeviceSynchronize().
typedef struct {
    const char *command;   // the words of the one that was examined, or NULL
    bool compiles;         // to PTX; if not, nothing is known
    const char *objection; // NULL if they can
} WaitProof;

// What a rule's `search` has found.
typedef struct {
    const Rule *rule;
    TextList found;
} Search;

typedef struct {
    const Config *config;
    const Toolkit *toolkit;
    const char *shadow;     // its root, or NULL
    const char *shim;       // a path by which nvcc can call this program
    const char *compiler;   // the real program, for another tool than nvcc
    const char *input;      // a copy of the standard input, if that is a source
    const char *libraries;  // for a link: the real toolkit's folder of them
    TextList moved;         // each path in a missing or passed-over toolkit, then the one that has taken its place
    const Age *project_age; // only a survey knows it; a call has just its own files

    // Cheap ones, gathered for every command that they concern.
    Gpus gpus;
    HostCompiler host;
    DeviceObjects objects;
    TextList missing_libraries;
    CodePage code_page;
    Substitutes substitutes;
    TextList temporary_repair;
    RuleList headers_fit; // the rules whose conditions on `header` hold
    bool links_kernels;   // a host compiler makes a shared library of objects that hold device code
    bool asks_of_targets; // a configure step wants nvcc's own answer about the architectures

    // Costly ones, gathered when a plan asks.
    bool scanned; // nvcc's sources always are
    Scan scan;
    Answer lowering_works;
    Answer older_toolkit_installed;
    const char *older_toolkit;
    Answer symbols_read;
    Symbols symbols;
    Answer leading_macros_read;                  // not if several sources disagree
    TextList leading_macros;                     // as options
    const char *compared_dialect, *split_layout; // the place of a member that only one of the two dialects has
    WaitProof waits;
    struct {
        Search *items;
        size_t count;
    } searches;
    const char *work_folder; // for what the steps of a link make

    // What the tries have shown.
    Evidence evidence;
    const char *failure; // the output of the last one that failed, or NULL
    bool probe;          // a configure step is trying the compiler out
} Facts;

#endif
