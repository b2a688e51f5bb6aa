/* Stands for the header of a class that CUB removed. */
#include <nvcc_shim/cub_classes.h>
