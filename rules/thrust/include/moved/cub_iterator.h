/* Stands for the headers of the iterators that CUDA 13.0's CUB removed. */
#include <nvcc_shim/cub_names.h>
