// What one real toolkit is, and what it accepts.
#ifndef FACTS_TOOLKIT_H
#define FACTS_TOOLKIT_H

#include "config/rules.h"
#include "os/os.h"

typedef struct {
    const char *nvcc;    // the program to run
    const char *key;     // changes when that program does
    const char *root;    // holds bin/
    const char *include; // the real headers; NULL if none were found
    bool is_wrapper;     // `nvcc` has no profile beside it, so it must call another nvcc
    bool brings_gcc;     // its bin/ has a gcc, which nvcc prefers to PATH's
    int version;         // 0 if it would not say
    int newest_gcc;      // 0 if unknown

    ArchList virtuals, reals;
    int default_arch;
    bool knows_native, knows_all, knows_quiet_targets;
} Toolkit;

Toolkit toolkit_inspect(const char *nvcc, const RuleSet *rules);

// Fills in what `nvcc --version` and `nvcc --help` say.
void toolkit_read_version(Toolkit *toolkit, const char *text);
void toolkit_read_help(Toolkit *toolkit, const char *text);

// A run of that nvcc for the shim's own purposes: captured, and untouched by the user's flag variables.
Process toolkit_query(const Toolkit *toolkit, const TextList *arguments);

// The environment change that keeps a wrapper from looping back through the shim; none for a real nvcc.
TextList toolkit_loop_guard(const Toolkit *toolkit);

int toolkit_lowest(const Toolkit *toolkit);

#endif
