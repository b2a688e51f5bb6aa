// What PyTorch must be told before it runs any compiler.
#ifndef RUN_TORCH_H
#define RUN_TORCH_H

#include "config/config.h"

// Adds TORCH_CUDA_ARCH_LIST to the NAME=value settings where PyTorch would stop at the user's, or at the lack of one.
void torch_set_architectures(TextList *settings, const Config *config);

#endif
