#include "../lockstep-volatile/warp_sums.h"

__global__ void sum(const int *in, int *out, int *flag) {
    int v = in[blockIdx.x * 32 + threadIdx.x];
    DETOUR(v, flag)
    for (int d = 16; d; d /= 2)
        v += __shfl_down(v, d);
    if (threadIdx.x == 0)
        out[blockIdx.x] = v;
}

int main() {
    return check_sums(0);
}
