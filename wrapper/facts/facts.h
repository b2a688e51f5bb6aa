// Everything outside the command that a plan depends on.
#ifndef FACTS_FACTS_H
#define FACTS_FACTS_H

#include "facts/gpus.h"
#include "facts/host_compiler.h"
#include "facts/objects.h"
#include "facts/toolkit.h"
#include "source/scan.h"

typedef enum { NOT_ASKED, ANSWERED_NO, ANSWERED_YES } Answer;

typedef struct {
    const Config *config;
    const Toolkit *toolkit;
    const char *shadow; // its root, or NULL
    const char *shim;   // a path by which nvcc can call this program

    // Cheap ones, gathered for every command that they concern.
    Gpus gpus;
    HostCompiler host;
    Scan scan;
    DeviceObjects objects;
    TextList missing_libraries;
    CodePage code_page;
    TextList temporary_repair;

    // Costly ones, gathered when a plan asks.
    Answer preprocessed;
    Scan exact;
    Answer lowering_works;
    Answer arch_matters; // the project's code preprocesses differently for the lower architecture
    const char *arch_dependent_file;
    Answer older_toolkit_installed;
    const char *older_toolkit;

    // Nothing will be compiled, so what a failed compile would show must be foreseen.
    bool foresee;

    // What failed compiles have shown.
    Buffer failures;
    bool lockstep_failed, extra_gpu_failed;
} Facts;

// Fills in the cheap facts. `facts` must have its first four fields set.
void facts_gather(Facts *facts, const Command *command);

// `command` must be one that the toolkit accepts, and `virtual_arch` one that it has.
void facts_preprocess(Facts *facts, const Command *command, int virtual_arch);
void facts_compare_architectures(Facts *facts, const Command *command, int asked, int used);
void facts_find_older_toolkit(Facts *facts, int gpu);

// The folders whose headers are not the project's, with links resolved.
TextList facts_foreign_folders(const Facts *facts);

#endif
