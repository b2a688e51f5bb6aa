// The file that makes a folder a shadow toolkit. Shadows outlive releases, so its first two lines never change form.
#ifndef MACHINE_MARKER_H
#define MACHINE_MARKER_H

#include <stdbool.h>

typedef struct {
    const char *nvcc;    // the real one
    const char *variant; // which header rules it was made with
    const char *stamp;   // changes whenever it must be made again
} Marker;

// False if `root` is no shadow.
bool marker_read(const char *root, Marker *marker);
bool marker_write(const char *root, const Marker *marker);

// Whether the program is a shadow's nvcc, or a link to one.
bool marker_covers(const char *program);

// The folder that would be this program's shadow, if it runs from one.
const char *marker_own_root(void);

#endif
