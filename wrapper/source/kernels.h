// Signs that a kernel is defined in one file and launched in another, which no token pattern can show.
#ifndef SOURCE_KERNELS_H
#define SOURCE_KERNELS_H

#include "base/textset.h"
#include "source/tokens.h"

// What has been seen of each kernel, by name. Start with `Kernels k = {0}`.
typedef struct {
    TextSet seen;
} Kernels;

// Whether a rule's pattern is one of the signs, such as `$foreign-kernel`.
bool kernels_is_sign(const char *pattern);

// Takes each file of one source, a header before the file that includes it.
void kernels_follow(Kernels *kernels, const TokenList *tokens);
bool kernels_show(const Kernels *kernels, const char *sign);

// Keeps the declarations, since a header is read only once for all the sources of a command.
void kernels_next_source(Kernels *kernels);

#endif
