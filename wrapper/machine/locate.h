// Finding the real nvcc, and never this program, a compiler cache or a loop of wrappers.
#ifndef MACHINE_LOCATE_H
#define MACHINE_LOCATE_H

#include "config/config.h"

// Lists, a line each, the wrappers that an outer call has already gone through.
#define PASSED_VARIABLE "NVCC_SHIM_PASSED"

// The toolkit setting, else the shadow that this program runs from, else PATH, else the usual places. If there is no
// nvcc, gives NULL and a line in `error` that says where it looked.
const char *locate_nvcc(const Config *config, const char **error);

// The real nvcc behind a toolkit's root, a shadow, a bin folder or a program. NULL if there is none.
const char *locate_in(const char *place);

// Each real nvcc on this machine that can be found, once.
TextList locate_all(void);

// Where the shim advises users to install toolkits; NULL if there is no home.
const char *locate_installed_folder(void);

// The first program of that name on PATH, or NULL.
const char *locate_program(const char *name);

// The same, but never this program under that name, nor one of `skipped`.
const char *locate_real_program(const char *name, const TextList *skipped);
TextList locate_path_folders(void);

#endif
