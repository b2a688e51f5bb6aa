// Prints the best time of some work on the GPU, in milliseconds.
#include <stdio.h>

enum { ROUNDS = 7 };

template <class Work> static void report(const char *name, Work work) {
    cudaEvent_t start, stop;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    float best = 1e9F, time = 0;
    for (int round = 0; round < ROUNDS; round++) {
        cudaEventRecord(start);
        work();
        cudaEventRecord(stop);
        cudaEventSynchronize(stop);
        cudaEventElapsedTime(&time, start, stop);
        best = time < best ? time : best;
    }
    printf("%s %.3f\n", name, best);
}
