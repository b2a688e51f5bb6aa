// What the program and its preloaded library (preload/) agree on.
#ifndef OS_PRELOAD_H
#define OS_PRELOAD_H

#include <stdbool.h>
#include <stddef.h>

// The library's place in a shadow. The loader fills in the processor's name, and so gives a 32-bit program an empty
// library where it would otherwise complain of this one.
#define PRELOAD_FOLDER "launchers/preload"
#define PRELOAD_LIBRARY "libnvcc-shim.so"
#define PRELOAD_ENTRY PRELOAD_FOLDER "/$PLATFORM/" PRELOAD_LIBRARY

// A caught program becomes the shim with this argument, then the program's path, then all of its own arguments.
#define PRELOAD_CAUGHT_ARGUMENT "--nvcc-shim-caught"

// The library carries every variable with this prefix into an environment that the build has cleared.
#define PRELOAD_VARIABLE_PREFIX "NVCC_SHIM_"
// The shadow of this `run`. Without it the library catches nothing.
#define PRELOAD_SHADOW_VARIABLE "NVCC_SHIM_SHADOW"
// The root of the real toolkit behind that shadow.
#define PRELOAD_TOOLKIT_VARIABLE "NVCC_SHIM_MIRRORED"
// The folder that `run` was started in. No path within it is taken for a missing toolkit.
#define PRELOAD_PROJECT_VARIABLE "NVCC_SHIM_PROJECT"
// Set by `run --mount`, to the shadow's path with its links resolved.
#define PRELOAD_MOUNT_VARIABLE "NVCC_SHIM_MOUNTED"
// A file that gets a line for each path that the build looked for, and that --mount would have shown.
#define PRELOAD_SOUGHT_VARIABLE "NVCC_SHIM_SOUGHT"
// Set for the shim and its children, which must reach the real compilers.
#define PRELOAD_LIFTED_VARIABLE "NVCC_SHIM_LIFTED"
// Lines, in pairs: a file, and the one that is read in its place.
#define PRELOAD_FILES_VARIABLE "NVCC_SHIM_READ_INSTEAD"
// Goes before a copy of each NAME=value that `run` supplied and the user had not set. make does not see those.
#define PRELOAD_SUPPLIED_PREFIX "NVCC_SHIM_SUPPLIED_"

// The start of a path that names a toolkit which is not installed.
typedef struct {
    size_t length; // 0 if the path names none
    bool is_usual; // it lies right in /usr/local, /opt or their like, and so can hardly be anything else
} MissingToolkit;

// Only places where toolkits are installed count. These see the truth under --mount too, and allocate nothing.
MissingToolkit preload_missing_toolkit(const char *path, const char *project);

// The length of the root in a missing path that --mount shows, or 0. That is a missing toolkit, or the installed
// `toolkit` if the path names something that toolkits once had.
size_t preload_mounted_root(const char *path, const char *project, const char *toolkit);

#endif
