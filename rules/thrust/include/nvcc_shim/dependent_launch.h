/* Thrust and CUB let some kernels start before the one ahead of them has written its results. Such a kernel waits by
 * itself, but only if it was compiled for 9.0 or later: code for less, on such a GPU, races. */
#ifndef NVCC_SHIM_DEPENDENT_LAUNCH_H
#define NVCC_SHIM_DEPENDENT_LAUNCH_H

namespace nvcc_shim {

/* Whether every GPU from 9.0 on gets code that waits. Lockstep code may be chosen for any GPU. */
template <int Lowest, int... Others> constexpr bool kernels_wait() {
    return Lowest >= 900 || (Lowest >= 700 && ((Others == 900) || ...));
}

} // namespace nvcc_shim

#ifdef __CUDA_ARCH_LIST__
#define NVCC_SHIM_KERNELS_WAIT ::nvcc_shim::kernels_wait<__CUDA_ARCH_LIST__>()
#else
#define NVCC_SHIM_KERNELS_WAIT true
#endif

#endif
