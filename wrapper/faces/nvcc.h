#ifndef FACES_NVCC_H
#define FACES_NVCC_H

#include "faces/launcher.h"

// The program's face as nvcc. `arguments` leaves out the program's name.
_Noreturn void nvcc_main(const Launch *launch);

#endif
