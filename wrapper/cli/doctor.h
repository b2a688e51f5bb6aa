// What `nvcc-shim doctor` finds. It is gathered once, then printed as text or as JSON.
#ifndef CLI_DOCTOR_H
#define CLI_DOCTOR_H

#include "observe/binary.h"
#include "call/journal.h"
#include "run/choice.h"

#define CUOBJDUMP_INSTALL "conda install -c conda-forge cuda-cuobjdump"

typedef struct {
    const char *id, *text, *fix;
    bool stops_builds;
} Problem;

typedef struct {
    Setup setup;
    const char *settings_fault;
    Gpus gpus;
    struct {
        Toolkit *items;
        size_t count;
    } toolkits; // the one in use first
    const char *toolkit_fault;
    const char *cuobjdump; // NULL if there is none

    // The rest comes from doctor_examine_machine.
    HostCompiler host;
    Choice choice;
    const char *shadow;
    const char *first_nvcc; // on PATH, or NULL
    bool shim_is_first;
    struct {
        Problem *items;
        size_t count;
    } problems;
} Machine;

Machine doctor_gather(void);
void doctor_examine_machine(Machine *machine);
void doctor_print_machine(const Machine *machine);
const char *doctor_machine_json(const Machine *machine);

// The JSON members "gpus" and "driver".
void doctor_add_gpus_json(Buffer *json, const Gpus *gpus);

// `separator`, then the key and a text or null.
void doctor_add_member(Buffer *json, const char *separator, const char *key, const char *text);

// Prints the report, and says whether every file could be read and runs on every GPU.
bool doctor_binaries(const Machine *machine, const TextList *paths, bool json);

// What only cuobjdump can tell: the code in a file that has no fat binary, and the names of a unit's kernels.
Binary doctor_list_images(const char *cuobjdump, const char *path);
TextList doctor_list_kernels(const char *cuobjdump, const Unit *unit);

#endif
