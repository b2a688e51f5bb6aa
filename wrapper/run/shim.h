#ifndef RUN_SHIM_H
#define RUN_SHIM_H

#include "base/text.h"

// The program's face as nvcc. `arguments` leaves out the program's name.
_Noreturn void shim_main(const TextList *arguments);

#endif
