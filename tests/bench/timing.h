// Prints the best time of some work, in milliseconds.
#include <chrono>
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
    printf("%s %.4g\n", name, best);
}

template <class Work> static double milliseconds_of(Work work) {
    auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// The same for one call on the host.
template <class Work> static void report_calls(const char *name, int calls, Work work) {
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        double time = milliseconds_of([&] {
            for (int call = 0; call < calls; call++)
                work();
            cudaDeviceSynchronize();
        });
        best = time < best ? time : best;
    }
    printf("%s %.4g\n", name, best / calls);
}
