#include "warp_sums.h"

__global__ void sum(const int *in, int *out, int *flag) {
    __shared__ volatile int s[64];
    int t = threadIdx.x, v = in[blockIdx.x * 32 + t];
    s[t + 32] = 0;
    DETOUR(v, flag)
    s[t] = v;
    s[t] += s[t + 16];
    s[t] += s[t + 8];
    s[t] += s[t + 4];
    s[t] += s[t + 2];
    s[t] += s[t + 1];
    if (t == 0)
        out[blockIdx.x] = s[0];
}
