// All that a 32-bit program gets. Without a library of its own kind, its loader would complain at every start.
extern const int nvcc_shim_empty;
const int nvcc_shim_empty = 0;
