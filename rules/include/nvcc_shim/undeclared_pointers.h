/* Declares the functions that the source calls without a declaration, and whose results it takes for pointers. */
#pragma GCC system_header
void NVCC_SHIM_UNDECLARED;
