/* A project that has put the removed names back by itself, in the way that WAY selects. It must get its own. */
#if WAY == 1
#define cudaThreadSynchronize() cudaErrorNotReady
#define clockRate major
#endif

#include <cuda.h>
#include <cuda_runtime_api.h>

#if WAY == 2
#define cudaThreadSynchronize() cudaErrorNotReady
#define clockRate major
#elif WAY > 2
#if WAY == 4
static
#elif WAY == 5
static __inline__
#endif
    cudaError_t
    cudaThreadSynchronize(void) {
    return cudaErrorNotReady;
}
#endif

int main(void) {
    return cudaThreadSynchronize() != cudaErrorNotReady;
}
