// The machine, as a plan sees it. machine/ asks the questions.
#ifndef DECIDE_MACHINE_H
#define DECIDE_MACHINE_H

#include "command/arch.h"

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

static inline int toolkit_lowest(const Toolkit *toolkit) {
    int lowest = 0;
    for (size_t i = 0; i < toolkit->virtuals.count; i++)
        if (!lowest || toolkit->virtuals.items[i].number < lowest)
            lowest = toolkit->virtuals.items[i].number;
    return lowest;
}

typedef struct {
    ArchList kinds; // each compute capability once
    TextList names; // "9.0 NVIDIA H100" for each GPU that the driver named
    int driver;     // the newest CUDA version that it knows; 0 if unknown
    bool from_settings;
    bool driver_failed; // it hung, crashed or gave an error
} Gpus;

typedef struct {
    const char *path; // NULL if there is none on PATH
    int version;      // its major version; 0 if it is no gcc
    bool too_new;
    bool missing;            // the command names one that is not installed
    bool repeated;           // the command names it by its path, as FindCUDA does unasked
    const char *replacement; // NVCC_CCBIN, else the newest g++ that works with this toolkit, else NULL
} HostCompiler;

// The way to an older g++ without root. The shim finds it anywhere on PATH.
static inline const char *older_compiler_command(int version) {
    return text_format("conda create -y -p ~/gxx%d -c conda-forge gxx=%d && export PATH=$PATH:~/gxx%d/bin", version,
                       version, version);
}

#endif
