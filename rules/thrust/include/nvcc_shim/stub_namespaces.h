/* nvcc's launch code comes after the user's source, and names libcu++'s types from `cuda` on. That name now gets an
 * alias which no using directive can make ambiguous. */
#if defined(NVCC_SHIM_STUB_NAMESPACES) && defined(__cudaLaunch) && !defined(cuda)
namespace nvcc_shim_global_cuda = ::cuda;
#define cuda nvcc_shim_global_cuda
#endif
