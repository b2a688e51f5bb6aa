// The program's face as gcc, g++ and clang, which `nvcc-shim run` puts first on PATH.
#ifndef FACES_GCC_H
#define FACES_GCC_H

#include "faces/launcher.h"

_Noreturn void gcc_main(const Launch *launch);

#endif
