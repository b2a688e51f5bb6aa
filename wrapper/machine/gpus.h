// The local GPUs and their driver. Having none is a normal state.
#ifndef MACHINE_GPUS_H
#define MACHINE_GPUS_H

#include "config/config.h"
#include "decide/machine.h"

// The argument that makes this program the probe.
#define PROBE_ARGUMENT "--nvcc-shim-probe"

Gpus gpus_find(const Config *config);

// Reads what probe_print wrote.
Gpus gpus_read_report(const char *report);

#endif
