/* __CUDACC_VER__, which has been an error message since CUDA 9.0. Included after a compile has failed on it. */
#ifdef __CUDACC__
#undef __CUDACC_VER__
#ifndef NVCC_SHIM_NO_CUDACC_VER
/* The build number has two digits here, and today's can have three. */
#define __CUDACC_VER__                                                                                                 \
    (__CUDACC_VER_MAJOR__ * 10000 + __CUDACC_VER_MINOR__ * 100 +                                                       \
     (__CUDACC_VER_BUILD__ < 99 ? __CUDACC_VER_BUILD__ : 99))
#endif
#endif
