// A whole program whose warp sum goes wrong without lockstep. Each case builds it in another way.
#include "check.h"

/* Each lane puts a key in an open hash table; then the warp counts the keys that were new. */
__global__ void insert(const int *keys, int *table, int size, int *added) {
    __shared__ volatile int part[128 + 16];
    const int t = threadIdx.x, id = blockIdx.x * blockDim.x + t, key = keys[id];
    int fresh = 0;
    for (int slot = key * 2654435761u % size, tries = 0; tries < size; slot = (slot + 1) % size, tries++) {
        const int old = atomicCAS(table + slot, 0, key);
        if (old == 0)
            fresh = 1;
        if (old == 0 || old == key)
            break;
    }
    part[t] = fresh;
    if (t % 32 < 16) {
        part[t] += part[t + 16];
        part[t] += part[t + 8];
        part[t] += part[t + 4];
        part[t] += part[t + 2];
        part[t] += part[t + 1];
    }
    if (t % 32 == 0)
        added[id / 32] = part[t];
}

int main() {
    enum { COUNT = 32768, WARPS = COUNT / 32, SIZE = 40009 };
    static int keys[COUNT], want[WARPS];
    for (int i = 0; i < COUNT; i++)
        keys[i] = 1 + i * i, want[i / 32]++;
    int *added = upload((int *)0, WARPS);
    insert<<<COUNT / 128, 128>>>(upload(keys, COUNT), upload((int *)0, SIZE), SIZE, added);
    expect("added", added, want, WARPS);
    puts("PASS");
    return 0;
}
