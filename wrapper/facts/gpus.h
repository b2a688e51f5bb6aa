// The local GPUs and their driver. Having none is a normal state.
#ifndef FACTS_GPUS_H
#define FACTS_GPUS_H

#include "config/config.h"

// The argument that makes this program the probe.
#define PROBE_ARGUMENT "--nvcc-shim-probe"

typedef struct {
    ArchList kinds; // each compute capability once
    TextList names; // "9.0 NVIDIA H100" for each GPU that the driver named
    int driver;     // the newest CUDA version that it knows; 0 if unknown
    bool from_settings;
    bool driver_failed; // it hung, crashed or gave an error
} Gpus;

Gpus gpus_find(const Config *config);

// Reads what probe_print wrote.
Gpus gpus_read_report(const char *report);

#endif
