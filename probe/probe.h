// Asks the NVIDIA driver what it has. A driver can hang or crash, so call this in a process of its own.
#ifndef PROBE_PROBE_H
#define PROBE_PROBE_H

// Prints "driver 13000" and a line such as "gpu 9.0 NAME" for each GPU, then "end". With no driver, just "end".
void probe_print(void);

#endif
