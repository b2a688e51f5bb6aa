// Signs that a kernel is defined in one file and launched in another, which no token pattern can show.
#ifndef OBSERVE_KERNELS_H
#define OBSERVE_KERNELS_H

#include "base/textset.h"
#include "config/pattern.h"

// What has been seen of each kernel, by name. Start with `Kernels k = {0}`.
typedef struct {
    TextSet seen;
} Kernels;

// Takes each file of one source, a header before the file that includes it.
void kernels_follow(Kernels *kernels, const TokenList *tokens);
bool kernels_show(const Kernels *kernels, KernelSign sign);

// Keeps the declarations, since a header is read only once for all the sources of a command.
void kernels_next_source(Kernels *kernels);

#endif
